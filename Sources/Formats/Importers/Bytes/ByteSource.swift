import Foundation
import HealthCore
import Platform

/// Bytes that come in order.
package protocol ByteSource: AnyObject {
    /// Puts some bytes at the start of the buffer and says how many. Zero is the end.
    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int
}

/// A file's bytes cannot be trusted from here on. The text is the cause.
package struct Damage: Error {
    package let cause: String

    init(_ cause: String) { self.cause = cause }
}

extension ByteSource {
    /// At most `limit` bytes; fewer only at the end.
    func bytes(upTo limit: Int) throws -> [UInt8] {
        var all: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: min(limit, 1 << 16))
        while all.count < limit {
            let wanted = min(chunk.count, limit - all.count)
            let count = try chunk.withUnsafeMutableBytes {
                try read(into: UnsafeMutableRawBufferPointer(rebasing: $0[..<wanted]))
            }
            if count == 0 { break }
            all += chunk[..<count]
        }
        return all
    }

    /// Copies the rest to a private file, for readers that must seek.
    func spooled(in folder: String) throws -> File {
        let file = try File.scratch(in: folder)
        while case let chunk = try bytes(upTo: 1 << 20), !chunk.isEmpty { try file.write(chunk) }
        return file
    }
}

final class FileSource: ByteSource {
    private let file: File
    /// Nil for a pipe.
    private var offset: Int?

    init(_ file: File, from offset: Int = 0) {
        self.file = file
        self.offset = file.size == nil ? nil : offset
    }

    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        let count = try file.read(into: buffer, at: offset)
        offset? += count
        return count
    }
}

/// Bytes in memory, and then those of another source.
package final class BufferedSource: ByteSource {
    private var head: ArraySlice<UInt8>
    private let tail: (any ByteSource)?
    private let largestRead: Int

    package init(
        _ head: some Sequence<UInt8>, then tail: (any ByteSource)? = nil, largestRead: Int = .max
    ) {
        self.head = ArraySlice(head)
        self.tail = tail
        self.largestRead = largestRead
    }

    package func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        guard !head.isEmpty else { return try tail?.read(into: buffer) ?? 0 }
        let count = min(head.count, buffer.count, largestRead)
        buffer.copyBytes(from: head.prefix(count))
        head = head.dropFirst(count)
        return count
    }
}

/// Tells how many bytes have passed, and lets the listener stop the reading by throwing.
final class MeteredSource: ByteSource {
    private let source: any ByteSource
    private let report: (Int) throws -> Void
    private var total = 0

    init(_ source: any ByteSource, report: @escaping (Int) throws -> Void) {
        self.source = source
        self.report = report
    }

    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        let count = try source.read(into: buffer)
        total += count
        try report(total)
        return count
    }
}

/// UTF-16, as Notepad and Excel save it, turned into UTF-8.
final class UTF16Source: ByteSource {
    private let source: any ByteSource
    private let isBigEndian: Bool
    private var ready = BufferedSource([])
    private var heldBack: [UInt16] = []

    init(_ source: any ByteSource, isBigEndian: Bool) {
        self.source = source
        self.isBigEndian = isBigEndian
    }

    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        if case let count = try ready.read(into: buffer), count > 0 { return count }
        let bytes = try source.bytes(upTo: 1 << 16)
        var units =
            heldBack
            + stride(from: 0, to: bytes.count - 1, by: 2).map {
                UInt16(bytes[$0 + (isBigEndian ? 0 : 1)]) << 8
                    | UInt16(bytes[$0 + (isBigEndian ? 1 : 0)])
            }
        heldBack =
            bytes.count == 1 << 16 && units.last.map(UTF16.isLeadSurrogate) == true
            ? [units.removeLast()] : []
        ready = BufferedSource(String(decoding: units, as: UTF16.self).utf8)
        return try ready.read(into: buffer)
    }
}
