import Foundation

/// Reads another source on a thread of its own, a few blocks ahead, so that inflating and scanning
/// overlap.
final class ReadAheadSource: ByteSource {
    private let queue: BlockQueue
    private var block: Block?

    init(_ source: any ByteSource) {
        queue = BlockQueue(source)
        Thread.detachNewThread { [queue] in queue.fillUntilEnd() }
    }

    deinit { queue.close() }

    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        if let used = block, used.unread.isEmpty {
            block = nil
            queue.giveBack(used)
        }
        if block == nil {
            block = try queue.nextFilled()
        }
        return block?.read(into: buffer) ?? 0
    }
}

private struct Block {
    let memory: UnsafeMutableRawBufferPointer
    var unread = 0..<0

    mutating func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
        let part = unread.prefix(buffer.count)
        buffer.copyMemory(from: UnsafeRawBufferPointer(rebasing: memory[part]))
        unread = unread.dropFirst(part.count)
        return part.count
    }
}

/// Passes blocks between the thread that fills them and the one that reads them.
///
/// `condition` guards the lists and `ending`. A block belongs to whichever side took it, and only
/// `fillUntilEnd` uses the source.
private final class BlockQueue: @unchecked Sendable {
    private static let blockCount = 8
    private static let blockSize = 256 * ByteCount.kilobyte

    private let source: any ByteSource
    private let condition = NSCondition()
    private let allBlocks: [Block]
    private var emptyBlocks: [Block]
    private var filledBlocks: [Block] = []
    /// Set once the source has ended or failed, or the reader has gone.
    private var ending: Result<Void, any Error>?

    init(_ source: any ByteSource) {
        self.source = source
        allBlocks = (0..<Self.blockCount).map { _ in
            Block(memory: .allocate(byteCount: Self.blockSize, alignment: ByteCount.cacheLine))
        }
        emptyBlocks = allBlocks
    }

    deinit {
        for block in allBlocks { block.memory.deallocate() }
    }

    func fillUntilEnd() {
        do {
            while var block = nextEmpty() {
                let count = try source.read(into: block.memory)
                if count == 0 { break }
                block.unread = 0..<count
                announce { filledBlocks.append(block) }
            }
            close()
        } catch {
            announce { ending = .failure(error) }
        }
    }

    /// Waits for the next block. Nil at the end.
    func nextFilled() throws -> Block? {
        try condition.withLock {
            while filledBlocks.isEmpty, ending == nil { condition.wait() }
            if !filledBlocks.isEmpty {
                return filledBlocks.removeFirst()
            }
            try ending?.get()
            return nil
        }
    }

    func giveBack(_ block: Block) {
        announce { emptyBlocks.append(block) }
    }

    func close() {
        announce { ending = .success(()) }
    }

    private func nextEmpty() -> Block? {
        condition.withLock {
            while emptyBlocks.isEmpty, ending == nil { condition.wait() }
            return ending == nil ? emptyBlocks.popLast() : nil
        }
    }

    /// Makes a change under the lock, and wakes the other side.
    private func announce(_ change: () -> Void) {
        condition.withLock {
            change()
            condition.broadcast()
        }
    }
}
