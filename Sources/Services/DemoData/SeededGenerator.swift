import HealthCore

/// Random numbers that a seed repeats, by SplitMix64.
package struct SeededGenerator: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: Int) {
        state = StableHash.mix(UInt64(truncatingIfNeeded: seed))
    }

    package mutating func next() -> UInt64 {
        state &+= StableHash.goldenGamma
        return StableHash.mix(state)
    }
}
