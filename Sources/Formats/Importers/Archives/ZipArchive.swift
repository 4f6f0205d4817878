import CZip
import Foundation
import Platform

/// A zip, read through libzip. Every call into libzip holds `lock`, since its archives are not thread-safe.
final class ZipArchive: @unchecked Sendable {
    private let handle: OpaquePointer
    private let lock = NSLock()

    static func entries(of file: File) throws -> [ArchiveEntry] { try ZipArchive(file).entries() }

    private init(_ file: File) throws {
        let descriptor = dup(file.descriptor)
        guard let handle = zip_fdopen(descriptor, 0, nil) else {
            close(descriptor)
            throw Damage("the zip has no directory at its end, so it was cut short or is corrupt")
        }
        self.handle = handle
    }

    deinit { zip_discard(handle) }

    private func entries() -> [ArchiveEntry] {
        (0..<UInt64(max(0, zip_get_num_entries(handle, 0)))).compactMap { index in
            var status = zip_stat_t()
            // The phone writes UTF-8 names without saying so.
            guard zip_stat_index(handle, index, ZIP_FL_ENC_RAW, &status) == 0,
                let name = status.name
            else {
                return nil
            }
            let (path, method, crc) = (String(cString: name), Int32(status.comp_method), status.crc)
            let isEncrypted = Int32(status.encryption_method) != ZIP_EM_NONE
            guard !path.hasSuffix("/"), !path.hasSuffix("\\") else { return nil }
            return ArchiveEntry(path: path, size: Int(clamping: status.size)) {
                guard !isEncrypted else {
                    throw Damage("it has a password; unzip it and import the folder")
                }
                guard method == ZIP_CM_DEFLATE || method == ZIP_CM_STORE else {
                    throw Damage(
                        "it is packed by a method that Genki cannot read, as Windows does for large files; unzip it and import the folder"
                    )
                }
                let source = try EntrySource(
                    self, index: index, flags: method == ZIP_CM_DEFLATE ? ZIP_FL_COMPRESSED : 0)
                return method == ZIP_CM_DEFLATE
                    ? InflatingSource(source, .zipEntry(crc: crc)) : source
            }
        }
    }

    private final class EntrySource: ByteSource {
        private let archive: ZipArchive
        private let file: OpaquePointer

        init(_ archive: ZipArchive, index: UInt64, flags: UInt32) throws {
            guard
                let file = archive.lock.withLock({ zip_fopen_index(archive.handle, index, flags) })
            else {
                throw Damage("its entry in the zip is corrupt")
            }
            self.archive = archive
            self.file = file
        }

        deinit { archive.lock.withLock { _ = zip_fclose(file) } }

        func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
            try archive.lock.withLock {
                guard let base = buffer.baseAddress else { return 0 }
                let count = zip_fread(file, base, UInt64(buffer.count))
                guard count >= 0 else {
                    throw Damage(
                        "its entry in the zip is corrupt (\(String(cString: zip_file_strerror(file))))"
                    )
                }
                return Int(count)
            }
        }
    }
}
