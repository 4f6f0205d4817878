import HealthCore
import ImportSupport
import Platform

/// Keeps metadata, details and routes for the length of an import: the latest in memory, and the
/// rest in a private file.
///
/// A blob is its length and then its bytes, padded to whole words. A reference counts words, which
/// lets 32 bits reach through 32 GB.
struct BlobFile {
    private static let wordSize = MemoryLayout<Int>.size
    /// A phone's page fits, whose every sample has a blob.
    private static let bufferLimit = 1024 * 1024

    private let folder: String
    private var file: File?
    private var fileSize = 0
    /// What follows the file. The first word stays empty, so that no blob is at `.noBlob`.
    private var buffer = [UInt8](repeating: 0, count: wordSize)

    init(in folder: String) {
        self.folder = folder
    }

    mutating func append(_ bytes: [UInt8]) throws -> BlobReference {
        let offset = fileSize + buffer.count
        guard let reference = BlobReference(exactly: offset / Self.wordSize) else {
            throw HealthError(.unreadableFile, "it has more than 32 GB of metadata and routes")
        }
        buffer.append(bytesOf: bytes.count)
        buffer += bytes
        let padding = (Self.wordSize - bytes.count % Self.wordSize) % Self.wordSize
        buffer += repeatElement(0, count: padding)
        if buffer.count >= Self.bufferLimit { try writeBuffer() }
        return reference
    }

    func blob(_ reference: BlobReference) throws -> [UInt8] {
        let offset = Int(reference) * Self.wordSize
        let length: Int = try bytes(at: offset, count: Self.wordSize).leadingInteger()
        return try bytes(at: offset + Self.wordSize, count: length)
    }

    private mutating func writeBuffer() throws {
        let file = try file ?? File.scratch(in: folder)
        self.file = file
        try file.write(buffer, at: fileSize)
        fileSize += buffer.count
        buffer = []
    }

    /// The buffer is written whole, so no blob lies partly in the file.
    private func bytes(at offset: Int, count: Int) throws -> [UInt8] {
        if let file, offset < fileSize { return try file.bytes(at: offset, count: count) }
        return Array(buffer.dropFirst(offset - fileSize).prefix(count))
    }
}
