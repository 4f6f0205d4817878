import CZip
import Platform

/// Finds the entries of a zip that has lost its directory, by their own headers.
enum ZipSalvage {
    private static let signature: [UInt8] = Array("PK".utf8) + [3, 4]

    static func entries(of file: File) throws -> [ArchiveEntry] {
        var entries: [ArchiveEntry] = []
        var allowance = ZipDirectory.allowance
        let windowLength = ByteCount.megabyte
        for windowStart in stride(from: 0, to: file.size ?? 0, by: windowLength) {
            // Windows overlap, so that a signature on the border is found once.
            let window = try file.bytes(at: windowStart, count: windowLength + signature.count - 1)
            for match in window.ranges(of: signature) {
                if let entry = try entry(at: windowStart + match.lowerBound, in: file) {
                    try allowance.spend(ZipDirectory.entrySize + entry.path.utf8.count)
                    entries.append(entry)
                }
            }
        }
        return entries
    }

    private static func entry(at offset: Int, in file: File) throws -> ArchiveEntry? {
        let bytes = try file.bytes(at: offset, count: LocalHeader.longestLength)
        guard let header = LocalHeader(bytes), !header.path.hasSuffix("/") else { return nil }
        return ArchiveEntry(path: header.path, size: nil) {
            let data = FileSource(file, from: offset + header.length)
            guard header.isDeflated else { return data }
            return InflatingSource(data, .zipEntry(crc: nil))
        }
    }
}

/// What stands before each entry's data in a zip.
private struct LocalHeader {
    private static let methodOffset = 8
    private static let pathLengthOffset = 26
    private static let extraLengthOffset = 28
    private static let pathOffset = 30
    /// To the end of the longest path that is believed.
    static let longestLength = pathOffset + 1024

    let path: String
    let isDeflated: Bool
    let length: Int

    /// Nil where the bytes are no header, or the entry is packed by a method that is not read.
    init?(_ bytes: [UInt8]) {
        func field(at offset: Int) -> Int {
            Int(bytes[offset]) | Int(bytes[offset + 1]) << 8
        }
        guard bytes.count >= Self.pathOffset else { return nil }
        let method = field(at: Self.methodOffset)
        let pathEnd = Self.pathOffset + field(at: Self.pathLengthOffset)
        guard method == ZIP_CM_STORE || method == ZIP_CM_DEFLATE, pathEnd <= bytes.count else {
            return nil
        }
        path = String(decoding: bytes[Self.pathOffset..<pathEnd], as: UTF8.self)
        isDeflated = method == ZIP_CM_DEFLATE
        length = pathEnd + field(at: Self.extraLengthOffset)
    }
}
