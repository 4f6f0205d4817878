import Foundation

/// Each address has a bucket of requests that refills steadily. A wrong secret costs many.
struct RateLimit {
    private struct Bucket {
        var left = burst
        var lastUsed: Date
    }

    static let perSecond = 2000.0
    static let burst = 10_000.0
    static let wrongSecretCost = 50.0
    /// Past this many addresses all are forgotten, which bounds the memory.
    private static let addressLimit = 10_000

    private var buckets: [String: Bucket] = [:]

    mutating func spend(_ cost: Double = 1, for peer: String, at now: Date) throws {
        if buckets.count > Self.addressLimit {
            buckets = [:]
        }
        let bucket = buckets[peer] ?? Bucket(lastUsed: now)
        let refill = max(0, now.timeIntervalSince(bucket.lastUsed)) * Self.perSecond
        let left = min(Self.burst, bucket.left + refill)
        buckets[peer] = Bucket(left: max(0, left - cost), lastUsed: now)
        guard left >= cost else {
            throw Problem(.tooManyRequests, "Too many requests.", headers: ["Retry-After": "1"])
        }
    }
}
