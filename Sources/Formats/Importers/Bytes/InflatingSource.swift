import CISAL

/// Inflates a deflate or gzip stream with ISA-L, and checks it.
final class InflatingSource: ByteSource {
    enum Wrapping {
        case gzip
        /// Bare deflate, with the checksum from the zip's directory where there is one.
        case zipEntry(crc: UInt32?)
    }

    /// Real exports shrink 10 to 40 times. Only runs of one short pattern come near deflate's maximum of 1,032.
    static let expansionLimit = 800

    private let source: any ByteSource
    private let wrapping: Wrapping
    private let state = UnsafeMutableRawPointer.allocate(
        byteCount: genki_inflate_size(), alignment: 64)
    private let input = UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 16, alignment: 64)
    private var unread = 0..<0
    private var (consumed, produced) = (0, 0)
    private var isFinished = false
    private var failure: Damage?

    init(_ source: any ByteSource, _ wrapping: Wrapping) {
        self.source = source
        self.wrapping = wrapping
        if case .gzip = wrapping {
            genki_inflate_reset(state, 1)
        } else {
            genki_inflate_reset(state, 0)
        }
    }

    deinit {
        state.deallocate()
        input.deallocate()
    }

    /// A failure is thrown only after the bytes before it have been handed over, for `--partial`.
    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        while failure == nil, !isFinished, !buffer.isEmpty {
            if unread.isEmpty { unread = 0..<(try source.read(into: input)) }
            let step = genki_inflate(
                state, input.baseAddress?.advanced(by: unread.lowerBound), unread.count,
                buffer.baseAddress,
                buffer.count)
            let isStarved = unread.isEmpty && step.produced == 0
            unread = unread.dropFirst(step.consumed)
            (consumed, produced, isFinished) = (
                consumed + step.consumed, produced + step.produced, step.finished != 0
            )
            if step.failed != 0 {
                failure = Damage("its compressed data is corrupt")
            } else if isFinished, case .zipEntry(let crc?) = wrapping, crc != step.crc {
                failure = Damage("its checksum is wrong, so it is corrupt")
            } else if isStarved, !isFinished {
                failure = Damage("its compressed data breaks off")
            } else if produced > 64 << 20, produced / Self.expansionLimit > consumed {
                failure = Damage(
                    "it expands more than \(Self.expansionLimit) times, which no real file does")
            }
            if step.produced > 0, step.produced <= buffer.count { return step.produced }
        }
        if let failure { throw failure }
        return 0
    }
}
