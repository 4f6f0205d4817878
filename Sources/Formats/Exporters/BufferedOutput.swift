import HealthJSON
import JSONText
import Platform

/// Gathers small writes into large ones. `flush` it at the end.
///
/// A terminal obeys control codes, and a name from a file may hold some, so it gets them spelled
/// out. A file or a pipe gets the text as it is.
package final class BufferedOutput {
    private static let flushLength = 64 * 1024

    private let emit: ([UInt8]) throws -> Void
    private let isTerminal: Bool
    private var buffer: [UInt8] = []

    package init(_ file: File) {
        emit = { try file.write($0) }
        isTerminal = file.isTerminal
    }

    package init(_ file: DeflatedFile) {
        emit = file.write
        isTerminal = false
    }

    /// - Parameter bytes: Whole lines in UTF-8.
    package func write(bytes: [UInt8]) throws {
        guard !isTerminal else { return try write(String(decoding: bytes, as: UTF8.self)) }
        if buffer.isEmpty, bytes.count >= Self.flushLength { return try emit(bytes) }
        buffer += bytes
        if buffer.count >= Self.flushLength { try flush() }
    }

    package func write(_ text: String) throws {
        try write(styled: isTerminal ? text.escapingControlCodes : text)
    }

    /// Writes text whose control codes are Genki's own, such as colours.
    package func write(styled text: String) throws {
        buffer += text.utf8
        if buffer.count >= Self.flushLength { try flush() }
    }

    package func write(line json: JSON) throws {
        guard !isTerminal else { return try write(json.text + "\n") }
        json.write(to: &buffer)
        try write("\n")
    }

    package func flush() throws {
        defer { buffer.removeAll(keepingCapacity: true) }
        try emit(buffer)
    }
}
