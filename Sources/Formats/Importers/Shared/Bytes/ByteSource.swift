import Platform

/// Bytes that come in order.
package protocol ByteSource: AnyObject {
    /// Puts some bytes at the start of the buffer and says how many. Zero is the end.
    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int
}

extension ByteSource {
    /// What one read gives, up to `limit` bytes; none only at the end.
    func someBytes(upTo limit: Int) throws -> [UInt8] {
        try Array(unsafeUninitializedCapacity: limit) { buffer, count in
            count = try read(
                into: UnsafeMutableRawBufferPointer(start: buffer.baseAddress, count: limit))
        }
    }

    /// At most `limit` bytes; fewer only at the end.
    func bytes(upTo limit: Int) throws -> [UInt8] {
        var all: [UInt8] = []
        while all.count < limit {
            let more = try someBytes(upTo: min(ByteCount.chunk, limit - all.count))
            if more.isEmpty { break }
            all += more
        }
        return all
    }

    /// All the rest, of a file that is read in memory.
    /// - Throws: ``Damage`` past the limit.
    func allBytes(megabytes: Int) throws -> [UInt8] {
        let limit = megabytes * ByteCount.megabyte
        let all = try bytes(upTo: limit + 1)
        guard all.count <= limit else { throw Damage("it has more than \(megabytes) MB of text") }
        return all
    }

    /// Calls `body` with the rest, piece by piece.
    func forEachChunk(_ body: ([UInt8]) throws -> Void) throws {
        while true {
            let chunk = try bytes(upTo: ByteCount.megabyte)
            if chunk.isEmpty { return }
            try body(chunk)
        }
    }

    /// Copies the rest to a private file, for readers that must seek.
    func spooled(in folder: String) throws -> File {
        let file = try File.scratch(in: folder)
        try forEachChunk { try file.write($0) }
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

    /// - Parameter largestRead: Lets a test cut the bytes anywhere.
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
        head.prefix(count).withUnsafeBytes { buffer.copyMemory(from: $0) }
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
