import CISAL

/// Inflates a deflate or gzip stream with ISA-L, and checks it.
final class InflatingSource: ByteSource {
    enum Wrapping: Equatable {
        case gzip
        /// Bare deflate, with the checksum from the zip's directory where there is one.
        case zipEntry(crc: UInt32?)
    }

    /// Real exports shrink 10 to 40 times. Only runs of one short pattern come near deflate's
    /// maximum of 1,032.
    private static let expansionLimit = 800
    /// Up to this length, any expansion is harmless.
    private static let harmlessLength = 64 * ByteCount.megabyte

    private let source: any ByteSource
    private let wrapping: Wrapping
    private let state = UnsafeMutableRawPointer.allocate(
        byteCount: genki_inflate_size(), alignment: ByteCount.cacheLine)
    private let input = UnsafeMutableRawBufferPointer.allocate(
        byteCount: ByteCount.chunk, alignment: ByteCount.cacheLine)
    /// The part of `input` that has not been inflated.
    private var unread = 0..<0
    private var totalConsumed = 0
    private var totalProduced = 0
    private var isFinished = false
    private var damage: Damage?

    init(_ source: any ByteSource, _ wrapping: Wrapping) {
        self.source = source
        self.wrapping = wrapping
        genki_inflate_reset(state, wrapping == .gzip ? 1 : 0)
    }

    deinit {
        state.deallocate()
        input.deallocate()
    }

    /// Damage is thrown only after the bytes before it have been handed over, so that they can be
    /// kept.
    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        while damage == nil, !buffer.isEmpty, try !isFinished || beginNextMember() {
            let produced = try inflate(into: buffer)
            if (1...buffer.count).contains(produced) {
                return produced
            }
        }
        if let damage { throw damage }
        return 0
    }

    /// Gzip files that were joined are one file. Zeros and line ends after one are only padding.
    private func beginNextMember() throws -> Bool {
        guard wrapping == .gzip else { return false }
        repeat {
            unread = unread.drop { [0, ASCII.lineFeed, ASCII.carriageReturn].contains(input[$0]) }
            if !unread.isEmpty {
                genki_inflate_reset(state, 1)
                isFinished = false
                return true
            }
            unread = 0..<(try source.read(into: input))
        } while !unread.isEmpty
        return false
    }

    private func inflate(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        if unread.isEmpty {
            unread = 0..<(try source.read(into: input))
        }
        let hadInput = !unread.isEmpty
        let step = genki_inflate(
            state, input.baseAddress?.advanced(by: unread.lowerBound), unread.count,
            buffer.baseAddress, buffer.count)
        unread = unread.dropFirst(step.consumed)
        totalConsumed += step.consumed
        totalProduced += step.produced
        isFinished = step.finished != 0
        damage = damage(after: step, hadInput: hadInput)
        return step.produced
    }

    private func damage(after step: genki_step, hadInput: Bool) -> Damage? {
        if step.failed != 0 {
            return Damage("its compressed data is corrupt")
        }
        if isFinished, case .zipEntry(let crc?) = wrapping, crc != step.crc {
            return Damage("its checksum is wrong, so it is corrupt")
        }
        if !isFinished, !hadInput, step.produced == 0 {
            return Damage("its compressed data breaks off")
        }
        if totalProduced > Self.harmlessLength, totalProduced / Self.expansionLimit > totalConsumed
        {
            return Damage(
                "it expands more than \(Self.expansionLimit) times, which no real file does")
        }
        return nil
    }
}
