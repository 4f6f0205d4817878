import Foundation
import HealthCore
import Platform

/// A file in a zip or a folder.
///
/// A path is only ever a name to look up among these entries. Nothing is opened or written by a path that a file gave.
struct ArchiveEntry: Sendable {
    let path: String
    let size: Int?
    let open: @Sendable () throws -> any ByteSource

    /// The last part of the path, in lower case.
    var name: String { Self.name(of: path) }

    static func name(of path: String) -> String {
        (path.split { $0 == "/" || $0 == "\\" }.last ?? "").lowercased()
    }

    /// What Finder and Windows leave in folders.
    var isLitter: Bool {
        name.hasPrefix(".") || path.contains("__MACOSX")
            || ["thumbs.db", "desktop.ini"].contains(name)
    }

    /// The regular files under a folder. Links are not followed.
    static func all(inFolder folder: String) throws -> [ArchiveEntry] {
        guard access(folder, R_OK | X_OK) == 0,
            let walk = FileManager.default.enumerator(atPath: folder)
        else {
            throw HealthError.system(.unreadableFile, "Cannot read \(folder)")
        }
        return walk.compactMap { item -> ArchiveEntry? in
            var status = stat()
            guard let path = item as? String, lstat("\(folder)/\(path)", &status) == 0,
                status.st_mode & S_IFMT == S_IFREG
            else { return nil }
            return ArchiveEntry(path: path, size: Int(status.st_size)) {
                FileSource(try File(reading: "\(folder)/\(path)"))
            }
        }.sorted { $0.path < $1.path }
    }

    /// The entries of a zip that has lost its directory, found by their own headers.
    static func salvaged(from file: File) throws -> [ArchiveEntry] {
        var entries: [ArchiveEntry] = []
        let window = 1 << 20
        for base in stride(from: 0, to: file.size ?? 0, by: window) {
            for found in try file.bytes(at: base, count: window + 3).ranges(of: [0x50, 0x4B, 3, 4])
            {
                let header = try file.bytes(at: base + found.lowerBound, count: 30 + 1024)
                func field(_ offset: Int) -> Int {
                    Int(header[offset]) | Int(header[offset + 1]) << 8
                }
                guard header.count >= 30, [0, 8].contains(field(8)), header.count >= 30 + field(26)
                else { continue }
                let (start, isDeflated) = (
                    base + found.lowerBound + 30 + field(26) + field(28), field(8) == 8
                )
                let path = String(decoding: header[30..<30 + field(26)], as: UTF8.self)
                guard !path.hasSuffix("/") else { continue }
                entries.append(
                    ArchiveEntry(path: path, size: nil) {
                        isDeflated
                            ? InflatingSource(FileSource(file, from: start), .zipEntry(crc: nil))
                            : FileSource(file, from: start) as any ByteSource
                    })
            }
        }
        return entries
    }
}
