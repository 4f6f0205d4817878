import HealthCore
import ImportSupport
import Platform

/// Keeps metadata and routes for the length of an import, the latest in memory and the rest in a private file.
struct BlobShelf {
    private static let bufferSize = 1 << 18

    private let folder: String
    /// Begins with padding, so that no blob is at 0.
    private var buffer = [UInt8](repeating: 0, count: 8)
    private var file: File?
    private var fileSize = 0

    init(in folder: String) { self.folder = folder }

    mutating func keep(_ bytes: [UInt8]) throws -> BlobReference {
        guard let reference = BlobReference(exactly: (fileSize + buffer.count) / 8) else {
            throw HealthError(.unreadableFile, "it has more than 32 GB of metadata and routes")
        }
        withUnsafeBytes(of: bytes.count) { buffer += $0 }
        buffer += bytes
        buffer += repeatElement(0, count: -bytes.count & 7)
        if buffer.count >= Self.bufferSize {
            file = try file ?? File.scratch(in: folder)
            try file?.write(buffer, at: fileSize)
            fileSize += buffer.count
            buffer = []
        }
        return reference
    }

    func blob(_ reference: BlobReference) throws -> [UInt8] {
        let offset = Int(reference) * 8
        return try read(
            offset + 8, read(offset, 8).withUnsafeBytes { $0.loadUnaligned(as: Int.self) })
    }

    private func read(_ offset: Int, _ count: Int) throws -> [UInt8] {
        if let file, offset < fileSize { return try file.bytes(at: offset, count: count) }
        return Array(buffer[(offset - fileSize)...].prefix(count))
    }
}
