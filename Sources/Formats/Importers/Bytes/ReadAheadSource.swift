import Foundation

/// Reads another source on a thread of its own, a few blocks ahead, so that inflating and scanning overlap.
final class ReadAheadSource: ByteSource {
    private let pipe: Pipe
    private var block: (bytes: UnsafeMutableRawBufferPointer, unread: Range<Int>)?

    init(_ source: any ByteSource) {
        pipe = Pipe(source)
        Thread.detachNewThread { [pipe] in pipe.pump() }
    }

    deinit { pipe.close() }

    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        if block?.unread.isEmpty ?? true { block = try pipe.exchange(block.take()?.bytes) }
        guard let (bytes, unread) = block else { return 0 }
        let part = unread.prefix(buffer.count)
        buffer.copyMemory(from: UnsafeRawBufferPointer(rebasing: bytes[part]))
        block?.unread = unread.dropFirst(part.count)
        return part.count
    }
}

/// The lists are guarded by `condition`, a block belongs to whichever side took it, and only `pump` uses the source.
private final class Pipe: @unchecked Sendable {
    private let source: any ByteSource
    private let condition = NSCondition()
    private let blocks = (0..<8).map { _ in
        UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 18, alignment: 64)
    }
    private var empty: [UnsafeMutableRawBufferPointer]
    private var full: [(bytes: UnsafeMutableRawBufferPointer, unread: Range<Int>)] = []
    private var ending: Result<Void, any Error>?

    init(_ source: any ByteSource) {
        self.source = source
        empty = blocks
    }

    deinit { for block in blocks { block.deallocate() } }

    func pump() {
        while let block = locked(once: !empty.isEmpty, { ending == nil ? empty.popLast() : nil }) {
            let outcome = Result { try source.read(into: block) }
            locked {
                if case .success(let count) = outcome, count > 0 {
                    full.append((block, 0..<count))
                } else {
                    ending = outcome.map { _ in }
                }
            }
        }
    }

    /// Hands back a used block and waits for the next; nil at the end.
    func exchange(_ used: UnsafeMutableRawBufferPointer?) throws -> (
        bytes: UnsafeMutableRawBufferPointer, unread: Range<Int>
    )? {
        if let used { locked { empty.append(used) } }
        return try locked(once: !full.isEmpty) {
            if !full.isEmpty { return full.removeFirst() }
            try ending?.get()
            return nil
        }
    }

    func close() { locked { ending = .success(()) } }

    private func locked<Value>(
        once isReady: @autoclosure () -> Bool = true, _ body: () throws -> Value
    ) rethrows
        -> Value
    {
        try condition.withLock {
            while !isReady(), ending == nil { condition.wait() }
            defer { condition.broadcast() }
            return try body()
        }
    }
}
