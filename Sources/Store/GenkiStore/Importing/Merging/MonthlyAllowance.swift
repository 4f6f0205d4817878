import HealthCore

/// Refuses more samples of a type in 32 days than an import may bring. They come in order of start.
struct MonthlyAllowance {
    private static let days = 32

    private let limit: Int
    private let type: SampleType
    private var end = -Double.infinity
    private var count = 0

    init(_ limit: Int, of type: SampleType) {
        self.limit = limit
        self.type = type
    }

    mutating func spend(at start: Double) throws {
        if start >= end {
            end = start + Double(Self.days) * Seconds.perDay
            count = 0
        }
        count += 1
        guard count > limit else { return }
        throw HealthError(
            .unreadableFile,
            """
            The upload has more than \(limit) samples of \(type.name) in \(Self.days) days. \
            Nothing was changed.
            """)
    }
}
