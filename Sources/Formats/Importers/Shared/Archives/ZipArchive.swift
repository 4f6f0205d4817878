import CZip
import Foundation
import Platform

/// A zip, read through libzip.
///
/// libzip's archives are not thread-safe, so every call on an open entry holds `lock`.
final class ZipArchive: @unchecked Sendable {
    private let handle: OpaquePointer
    private let lock = NSLock()

    /// Each of a zip's records begins with "PK" and a small number, which text never has.
    static func isZip(_ head: [UInt8]) -> Bool {
        let recordKindLimit: UInt8 = 8
        let recordKind = head.dropFirst(2).first ?? 0
        return head.starts(with: "PK".utf8) && recordKind < recordKindLimit
    }

    static func entries(of file: File) throws -> [ArchiveEntry] {
        try ZipDirectory.checkSize(in: file)
        let archive = try ZipArchive(file)
        let count = UInt64(clamping: zip_get_num_entries(archive.handle, 0))
        return (0..<count).compactMap(archive.entry(at:))
    }

    private init(_ file: File) throws {
        let descriptor = dup(file.descriptor)
        guard let handle = zip_fdopen(descriptor, 0, nil) else {
            close(descriptor)
            throw Damage("the zip has no directory at its end, so it was cut short or is corrupt")
        }
        self.handle = handle
    }

    deinit { zip_discard(handle) }

    /// Nil for a folder.
    private func entry(at index: UInt64) -> ArchiveEntry? {
        var status = zip_stat_t()
        // The phone writes UTF-8 names without saying so.
        guard zip_stat_index(handle, index, ZIP_FL_ENC_RAW, &status) == 0, let name = status.name
        else { return nil }
        let path = String(cString: name)
        guard !path.hasSuffix("/"), !path.hasSuffix("\\") else { return nil }
        let method = Int32(status.comp_method)
        let crc = status.crc
        let isEncrypted = Int32(status.encryption_method) != ZIP_EM_NONE
        return ArchiveEntry(path: path, size: Int(clamping: status.size)) {
            guard !isEncrypted else {
                throw Damage("it has a password; unzip it and import the folder")
            }
            return try self.open(index, method: method, crc: crc)
        }
    }

    private func open(_ index: UInt64, method: Int32, crc: UInt32) throws -> any ByteSource {
        switch method {
        case ZIP_CM_STORE:
            return try EntrySource(self, index: index, flags: 0)
        case ZIP_CM_DEFLATE:
            // ISA-L inflates faster than libzip does.
            let compressed = try EntrySource(self, index: index, flags: ZIP_FL_COMPRESSED)
            return InflatingSource(compressed, .zipEntry(crc: crc))
        default:
            throw Damage(
                """
                it is packed by a method that Genki cannot read, as Windows does for large \
                files; unzip it and import the folder
                """)
        }
    }

    private final class EntrySource: ByteSource {
        private let archive: ZipArchive
        private let file: OpaquePointer

        init(_ archive: ZipArchive, index: UInt64, flags: UInt32) throws {
            let file = archive.lock.withLock { zip_fopen_index(archive.handle, index, flags) }
            guard let file else { throw Damage("its entry in the zip is corrupt") }
            self.archive = archive
            self.file = file
        }

        deinit { archive.lock.withLock { _ = zip_fclose(file) } }

        func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
            guard let base = buffer.baseAddress else { return 0 }
            return try archive.lock.withLock {
                let count = zip_fread(file, base, UInt64(buffer.count))
                guard count >= 0 else {
                    let reason = String(cString: zip_file_strerror(file))
                    throw Damage("its entry in the zip is corrupt (\(reason))")
                }
                return Int(count)
            }
        }
    }
}
