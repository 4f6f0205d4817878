import CISAL
import HealthCore
import Platform

/// A private file that is compressed while it is written, as a zip has its entries.
///
/// The zlib in libzip would take longer over an export's XML than all the rest of exporting it.
package final class DeflatedFile {
    private static let outputLength = 256 * 1024

    let file: File
    /// These three are of all that was written, once `finish` has been called.
    private(set) var length = 0
    private(set) var deflatedLength = 0
    private(set) var checksum: UInt32 = 0

    private let state: UnsafeMutableRawPointer
    private var output = [UInt8](repeating: 0, count: outputLength)

    package init(in folder: String) throws {
        file = try File.scratch(in: folder)
        guard let state = genki_deflate_new() else {
            throw HealthError(.storage, "Cannot write \(file.name).")
        }
        self.state = state
    }

    deinit { free(state) }

    package func write(_ bytes: [UInt8]) throws { try deflate(bytes, isLast: false) }

    func finish() throws { try deflate([], isLast: true) }

    private func deflate(_ bytes: [UInt8], isLast: Bool) throws {
        length += bytes.count
        var unread = bytes[...]
        while true {
            let step = unread.withUnsafeBytes { input in
                genki_deflate(
                    state, checksum, input.baseAddress, input.count, &output, Self.outputLength,
                    isLast ? 1 : 0)
            }
            guard step.failed == 0 else {
                throw HealthError(.storage, "Cannot write \(file.name).")
            }
            try file.write(Array(output.prefix(step.produced)))
            deflatedLength += step.produced
            checksum = step.crc
            unread = unread.dropFirst(step.consumed)
            if isLast ? step.finished != 0 : unread.isEmpty { return }
        }
    }
}
