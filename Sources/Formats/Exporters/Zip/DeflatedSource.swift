import CZip
import Foundation
import Platform

/// Hands libzip a file that is compressed already, which it then only copies.
final class DeflatedSource {
    private let deflated: DeflatedFile
    private var offset = 0
    private var error = zip_error_t()

    init(_ deflated: DeflatedFile) { self.deflated = deflated }

    /// Keep this object for as long as the archive is open.
    func source(in archive: OpaquePointer) -> OpaquePointer? {
        let callback: zip_source_callback = { context, data, length, command in
            guard let context else { return -1 }
            let source = Unmanaged<DeflatedSource>.fromOpaque(context).takeUnretainedValue()
            let buffer = UnsafeMutableRawBufferPointer(
                start: data, count: data == nil ? 0 : Int(length))
            return Int64(source.obey(command, with: buffer))
        }
        return zip_source_function(archive, callback, Unmanaged.passUnretained(self).toOpaque())
    }

    /// - Returns: What `zip_source_function(3)` asks for, and −1 for a failure.
    private func obey(_ command: zip_source_cmd_t, with buffer: UnsafeMutableRawBufferPointer)
        -> Int
    {
        switch command {
        case ZIP_SOURCE_OPEN, ZIP_SOURCE_CLOSE, ZIP_SOURCE_FREE:
            offset = 0
            return 0
        case ZIP_SOURCE_READ:
            guard let count = try? deflated.file.read(into: buffer, at: offset) else {
                return fail(with: ZIP_ER_READ)
            }
            offset += count
            return count
        case ZIP_SOURCE_STAT:
            buffer.storeBytes(of: status, as: zip_stat_t.self)
            return MemoryLayout<zip_stat_t>.size
        case ZIP_SOURCE_ERROR:
            return Int(zip_error_to_data(&error, buffer.baseAddress, UInt64(buffer.count)))
        case ZIP_SOURCE_SUPPORTS:
            return Int(genki_zip_readable_commands())
        default:
            return fail(with: ZIP_ER_OPNOTSUPP)
        }
    }

    private var status: zip_stat_t {
        var status = zip_stat_t()
        zip_stat_init(&status)
        status.size = UInt64(deflated.length)
        status.comp_size = UInt64(deflated.deflatedLength)
        status.comp_method = UInt16(ZIP_CM_DEFLATE)
        status.crc = deflated.checksum
        status.valid = UInt64(
            ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC)
        return status
    }

    private func fail(with code: Int32) -> Int {
        zip_error_set(&error, code, errno)
        return -1
    }
}
