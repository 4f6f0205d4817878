/// A hash that is the same in every process and release, unlike `Hasher`. Stored UUIDs depend on
/// it.
@usableFromInline
package enum StableHash {
    /// 2^64 divided by the golden ratio, which is the step of SplitMix64.
    @inlinable package static var goldenGamma: UInt64 { 0x9E37_79B9_7F4A_7C15 }

    @inlinable static var fnvOffsetBasis: UInt64 { 0xCBF2_9CE4_8422_2325 }
    @inlinable static var fnvPrime: UInt64 { 0x100_0000_01B3 }

    /// 64-bit FNV-1a.
    @inlinable
    package static func of(_ bytes: some Sequence<UInt8>) -> UInt64 {
        bytes.reduce(fnvOffsetBasis) { hash, byte in (hash ^ UInt64(byte)) &* fnvPrime }
    }

    /// SplitMix64's finalizer, with its published constants. It spreads every input bit over the
    /// result.
    @inlinable
    package static func mix(_ input: UInt64) -> UInt64 {
        var value = input &+ goldenGamma
        value = (value ^ (value >> 30)) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ (value >> 27)) &* 0x94D0_49BB_1331_11EB
        return value ^ (value >> 31)
    }
}
