import Foundation

/// What a sample's UUID is made of.
///
/// The UUID (version 8) spells out the type and the start, so the store finds a sample without an index of UUIDs.
@usableFromInline
package struct SampleKey: Hashable, Sendable {
    /// 22 bits of the type identifier's hash.
    package let typeHash: Int
    /// The whole second of the start, since 2001.
    package let second: Int
    /// Up to 61 bits that tell apart the samples of one type and start.
    package let tag: Int64

    private static let secondBias = 1 << 36

    package init(type: SampleType, start: Date, tag: Int64) {
        typeHash = Self.hash(of: type)
        second = Int(start.clampedToCalendar.wholeSecond.seconds)
        self.tag = tag
    }

    package static func hash(of type: SampleType) -> Int {
        Int(StableHash.mix(StableHash.of(type.identifier.utf8)) >> 42)
    }

    /// Random tags lie above all derived ones.
    static func random(type: SampleType, start: Date) -> SampleKey {
        SampleKey(type: type, start: start, tag: .random(in: 1 << 60..<1 << 61))
    }

    /// The tag of an imported sample, which every store derives alike. Identical samples count up from it.
    ///
    /// It has 47 bits, which SQLite keeps in 6 bytes.
    @inlinable
    package static func derivedTag(start: Double, duration: Double, value: Double, isSummary: Bool)
        -> Int64
    {
        let time = StableHash.mix(
            start.bitPattern ^ StableHash.mix(duration.bitPattern &+ (isSummary ? 1 : 0)))
        return Int64(StableHash.mix(time ^ value.bitPattern) >> 17)
    }

    package init?(_ uuid: UUID) {
        let (high, low) = withUnsafeBytes(of: uuid.uuid) {
            (
                $0.loadUnaligned(as: UInt64.self).bigEndian,
                $0.loadUnaligned(fromByteOffset: 8, as: UInt64.self).bigEndian
            )
        }
        guard (high >> 12) & 0xF == 8, low >> 62 == 2 else { return nil }
        let bits = (high >> 16) << 13 | (high & 0xFFF) << 1 | (low >> 61) & 1
        typeHash = Int(bits >> 39)
        second = Int(bits & (1 << 39 - 1)) - Self.secondBias
        tag = Int64(low & (1 << 61 - 1))
    }

    package var uuid: UUID {
        let bits = UInt64(typeHash) << 39 | UInt64(second + Self.secondBias)
        let high = (bits >> 13) << 16 | 0x8000 | (bits >> 1) & 0xFFF
        let low = 2 << 62 | (bits & 1) << 61 | UInt64(truncatingIfNeeded: tag) & (1 << 61 - 1)
        return UUID(uuid: unsafeBitCast((high.bigEndian, low.bigEndian), to: uuid_t.self))
    }
}

extension UUID {
    package var text: String { uuidString.lowercased() }
}
