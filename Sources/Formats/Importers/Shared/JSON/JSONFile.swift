import JSONText
import Platform

/// A file of JSON or JSON Lines in UTF-8, which can be read more than once.
package struct JSONFile: Sendable {
    private static let windowLength = 256 * ByteCount.kilobyte

    private let file: File
    private let start: Int

    init(_ file: File, from start: Int) {
        self.file = file
        self.start = start
    }

    var length: Int? { file.size }

    /// A new reader at the beginning.
    func reader() -> JSONReader { JSONReader(window: window) }

    func window(at offset: Int) throws -> [UInt8] {
        try bytes(in: offset..<offset + Self.windowLength)
    }

    /// The text between two of a reader's offsets.
    func bytes(in range: Range<Int>) throws -> [UInt8] {
        try file.bytes(at: start + range.lowerBound, count: range.count)
    }
}

extension JSONReader {
    mutating func isAtArray() throws -> Bool { try peek() == UInt8(ascii: "[") }

    mutating func isAtObject() throws -> Bool { try peek() == UInt8(ascii: "{") }

    /// Calls `body` with each element of the next value and its line. A value that is no array
    /// counts as its only element.
    /// - Parameter shortcut: Is offered each element first, and says whether it has read it.
    mutating func forEachEntry(
        shortcut: (inout JSONReader) throws -> Bool = { _ in false },
        _ body: (JSON, _ line: Int) throws -> Void
    ) throws {
        if try isAtArray() {
            try elements { reader in
                if try !shortcut(&reader) { try reader.readEntry(body) }
            }
        } else {
            try readEntry(body)
        }
    }

    private mutating func readEntry(_ body: (JSON, _ line: Int) throws -> Void) throws {
        // Peeking passes the white space, and so the lines, before the value.
        _ = try peek()
        let firstLine = line
        try body(value(), firstLine)
    }
}
