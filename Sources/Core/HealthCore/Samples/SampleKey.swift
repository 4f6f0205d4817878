import Foundation

/// What a sample's UUID is made of.
///
/// The UUID (version 8) spells out the type and the start, so the store finds a sample without an
/// index of UUIDs. From the top, its bits are:
///
///     place (48) | version (4) | place (12) | variant (2) | place (1) | tag (61)
///
/// The 61 bits of the place are the type's hash (22) and the start's second (39).
@usableFromInline
package struct SampleKey: Hashable, Sendable {
    /// The first bits of the type identifier's hash.
    package let typeHash: Int
    /// The whole second of the start, since 2001.
    package let second: Int64
    /// Tells apart the samples of one type and start.
    package let tag: Int64

    private static let typeHashBits = 22
    private static let secondBits = 39
    private static let tagBits = 61
    /// The parts of the place that stand after the version and after the variant.
    private static let middleBits = 12
    private static let lastBits = 1
    private static let versionBits = 4
    private static let variantBits = 2
    private static let version: UInt64 = 8
    private static let variant: UInt64 = 0b10
    /// Added to the second, so that moments before 2001 are not negative.
    private static let secondBias: Int64 = 1 << 36
    /// Random tags lie above all derived ones.
    private static let randomTags: Range<Int64> = 1 << (tagBits - 1)..<1 << tagBits
    /// SQLite keeps a number of this many bits in 6 bytes.
    @inlinable package static var derivedTagBits: Int { 47 }

    package init(type: SampleType, start: Date, tag: Int64) {
        self.init(typeHash: Self.hash(of: type), start: start, tag: tag)
    }

    package init(typeHash: Int, start: Date, tag: Int64) {
        self.typeHash = typeHash
        second = Int64(start.clampedToCalendar.wholeSecond.seconds)
        self.tag = tag
    }

    package static func hash(of type: SampleType) -> Int {
        hash(ofIdentifier: type.identifier)
    }

    package static func hash(ofIdentifier identifier: String) -> Int {
        let hash = StableHash.mix(StableHash.of(identifier.utf8))
        return Int(hash >> (UInt64.bitWidth - typeHashBits))
    }

    static func random(type: SampleType, start: Date) -> SampleKey {
        SampleKey(type: type, start: start, tag: .random(in: randomTags))
    }

    /// The tag of an imported sample, which every store derives alike. Identical samples count up
    /// from it.
    /// - Parameter summaryKind: Zero for a sample that is no summary, and never negative.
    @inlinable
    package static func derivedTag(start: Double, duration: Double, value: Double, summaryKind: Int)
        -> Int64
    {
        var hash = StableHash.mix(duration.bitPattern &+ UInt64(summaryKind))
        hash = StableHash.mix(hash ^ start.bitPattern)
        hash = StableHash.mix(hash ^ value.bitPattern)
        return Int64(hash >> (UInt64.bitWidth - derivedTagBits))
    }

    /// Nil for a UUID that Genki did not make.
    package init?(_ uuid: UUID) {
        var bits = BitStack(uuid)
        tag = Int64(bits.pop(Self.tagBits))
        let last = bits.pop(Self.lastBits)
        guard bits.pop(Self.variantBits) == Self.variant else { return nil }
        let middle = bits.pop(Self.middleBits)
        guard bits.pop(Self.versionBits) == Self.version else { return nil }

        bits.push(middle, Self.middleBits)
        bits.push(last, Self.lastBits)
        second = Int64(bits.pop(Self.secondBits)) - Self.secondBias
        typeHash = Int(bits.pop(Self.typeHashBits))
    }

    package var uuid: UUID {
        var bits = BitStack()
        bits.push(UInt64(typeHash), Self.typeHashBits)
        bits.push(UInt64(second + Self.secondBias), Self.secondBits)
        let last = bits.pop(Self.lastBits)
        let middle = bits.pop(Self.middleBits)

        bits.push(Self.version, Self.versionBits)
        bits.push(middle, Self.middleBits)
        bits.push(Self.variant, Self.variantBits)
        bits.push(last, Self.lastBits)
        bits.push(UInt64(truncatingIfNeeded: tag), Self.tagBits)
        return bits.uuid
    }
}

/// The 128 bits of a UUID, with fields going on and coming off at the low end.
private struct BitStack {
    private var bits: UInt128 = 0

    init() {}

    init(_ uuid: UUID) {
        bits = unsafeBitCast(uuid.uuid, to: UInt128.self).bigEndian
    }

    var uuid: UUID {
        UUID(uuid: unsafeBitCast(bits.bigEndian, to: uuid_t.self))
    }

    mutating func push(_ field: UInt64, _ width: Int) {
        bits = bits << width | UInt128(field & Self.mask(width))
    }

    mutating func pop(_ width: Int) -> UInt64 {
        defer { bits >>= width }
        return UInt64(truncatingIfNeeded: bits) & Self.mask(width)
    }

    private static func mask(_ width: Int) -> UInt64 { 1 << width - 1 }
}
