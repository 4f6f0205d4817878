import HealthJSON
import JSONText
import Platform

/// Gathers small writes into large ones. `flush` it at the end.
package final class BufferedOutput {
    private static let flushLength = 64 * 1024

    private let file: File
    private var buffer: [UInt8] = []

    package init(_ file: File) { self.file = file }

    package func write(_ text: String) throws {
        buffer += text.utf8
        if buffer.count >= Self.flushLength { try flush() }
    }

    package func write(line json: JSON) throws {
        json.write(to: &buffer)
        try write("\n")
    }

    package func flush() throws {
        defer { buffer.removeAll(keepingCapacity: true) }
        try file.write(buffer)
    }
}
