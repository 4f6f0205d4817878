/// Counts something of which a file may have only so much, since it is held in memory.
struct Allowance {
    private var left: Int
    private let refusal: String

    /// - Parameter what: A plural, such as "workouts".
    init(_ limit: Int, _ what: String) {
        left = limit
        refusal = "it has more than \(limit) \(what)"
    }

    init(megabytes: Int, of what: String) {
        left = megabytes * ByteCount.megabyte
        refusal = "it has more than \(megabytes) MB of \(what)"
    }

    /// - Throws: ``Damage`` past the limit.
    mutating func spend(_ amount: Int = 1) throws {
        left -= amount
        guard left >= 0 else { throw Damage(refusal) }
    }

    /// For what is no longer held.
    mutating func refund(_ amount: Int) { left += amount }
}
