import Foundation
import HealthCore

/// An open file, closed when the last reference goes. Reads and writes at an offset are safe from
/// any thread.
package final class File: Sendable {
    package let descriptor: Int32
    /// What errors call the file.
    package let name: String
    private let isOwned: Bool

    package static let standardInput = File(
        descriptor: STDIN_FILENO, name: "standard input", isOwned: false)
    package static let standardOutput = File(
        descriptor: STDOUT_FILENO, name: "standard output", isOwned: false)
    package static let standardError = File(
        descriptor: STDERR_FILENO, name: "standard error", isOwned: false)

    private init(descriptor: Int32, name: String, isOwned: Bool = true) {
        self.descriptor = descriptor
        self.name = name
        self.isOwned = isOwned
    }

    package convenience init(reading path: String) throws {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else {
            throw HealthError.system(.unreadableFile, "Cannot read \(path)")
        }
        self.init(descriptor: descriptor, name: path)
    }

    /// Opens a file that only its owner may read, and empties it.
    package convenience init(writing path: String) throws {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, Computer.ownerOnly)
        guard descriptor >= 0 else { throw HealthError.system(.storage, "Cannot write \(path)") }
        self.init(descriptor: descriptor, name: path)
    }

    /// A private file with no name, which therefore goes away however the process ends.
    package static func scratch(in folder: String) throws -> File {
        var template = Array("\(folder)/.scratch-XXXXXX".utf8CString)
        let descriptor = mkstemp(&template)
        guard descriptor >= 0 else {
            throw HealthError.system(.storage, "Cannot write in \(folder)")
        }
        unlink(template)
        return File(descriptor: descriptor, name: "a working file in \(folder)")
    }

    deinit { if isOwned { close(descriptor) } }

    /// The length in bytes; nil for a pipe or a terminal.
    package var size: Int? {
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            return nil
        }
        return Int(status.st_size)
    }

    package var isTerminal: Bool { isatty(descriptor) == 1 }

    /// Fills as much of the buffer as the file allows, from an offset or from where the last read
    /// ended.
    package func read(into buffer: UnsafeMutableRawBufferPointer, at offset: Int? = nil) throws
        -> Int
    {
        var done = 0
        while done < buffer.count, let base = buffer.baseAddress {
            let wanted = buffer.count - done
            let count =
                if let offset {
                    pread(descriptor, base + done, wanted, off_t(offset + done))
                } else {
                    Foundation.read(descriptor, base + done, wanted)
                }
            if count == 0 { break }
            if count < 0, errno != EINTR {
                throw HealthError.system(.unreadableFile, "Cannot read \(name)")
            }
            done += max(0, count)
        }
        return done
    }

    package func bytes(at offset: Int?, count: Int) throws -> [UInt8] {
        try Array(unsafeUninitializedCapacity: count) { buffer, filled in
            filled = try read(
                into: UnsafeMutableRawBufferPointer(start: buffer.baseAddress, count: count),
                at: offset)
        }
    }

    package func write(_ buffer: UnsafeRawBufferPointer, at offset: Int? = nil) throws {
        var done = 0
        while done < buffer.count, let base = buffer.baseAddress {
            let wanted = buffer.count - done
            let count =
                if let offset {
                    pwrite(descriptor, base + done, wanted, off_t(offset + done))
                } else {
                    Foundation.write(descriptor, base + done, wanted)
                }
            if count < 0, errno == EPIPE { throw ClosedPipe() }
            if count < 0, errno != EINTR {
                throw HealthError.system(.storage, "Cannot write \(name)")
            }
            done += max(0, count)
        }
    }

    package func write(_ bytes: [UInt8], at offset: Int? = nil) throws {
        try bytes.withUnsafeBytes { try write($0, at: offset) }
    }

    package func write(_ text: String) throws { try write(Array(text.utf8)) }

    /// Makes a file at a path whole or not at all: `fill` writes it under another name, which then
    /// takes the path.
    package static func replace(_ path: String, with fill: (_ draftPath: String) throws -> Void)
        throws
    {
        let parent = URL(filePath: path).deletingLastPathComponent().path
        try Drafts.withFolder(in: parent) { folder in
            let draft = "\(folder)/\(URL(filePath: path).lastPathComponent)"
            let file = try File(writing: draft)
            try fill(draft)
            guard Computer.flush(file.descriptor), rename(draft, path) == 0 else {
                throw HealthError.system(.storage, "Cannot write \(path)")
            }
        }
        // The new name is on disk only once its folder is.
        let folder = try File(reading: parent)
        Computer.flush(folder.descriptor)
        withExtendedLifetime(folder) {}
    }
}
