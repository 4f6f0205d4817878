import HealthCore

/// The period that Health Auto Export's points are totals for. Its cases go from short to long.
enum Grouping: Comparable, CaseIterable {
    case second
    case minute
    case hour
    case day

    var seconds: Int {
        switch self {
        case .second: 1
        case .minute: Int(Seconds.perMinute)
        case .hour: Int(Seconds.perHour)
        case .day: Int(Seconds.perDay)
        }
    }

    /// The header decides where there is one that names a period; else the spacing does.
    init(header: String?, spacings: [PointSpacing], file: String) throws {
        let word = header?.lowercased() ?? ""
        if let named = Self.named(word) {
            self = named
            return
        }
        let isNamedLonger = ["week", "month", "year"].contains(where: word.hasPrefix)
        let telling = spacings.filter(\.isTelling)
        let looksLonger = !telling.isEmpty && telling.allSatisfy(\.looksLongerThanDays)
        guard !isNamedLonger, !looksLonger else {
            throw HealthError.refusing(
                file,
                """
                has totals for weeks or longer, which cannot be split into days. In Health Auto \
                Export, set Time Grouping to days, hours or minutes. Nothing was changed
                """)
        }
        let groupings = spacings.filter { $0.count > 0 }.map(\.grouping)
        self = groupings.min() ?? .second
    }

    private static func named(_ word: String) -> Grouping? {
        word == "daily" ? .day : allCases.first { word.hasPrefix("\($0)") }
    }
}

/// What the dates of a metric's points say about how long each point is.
struct PointSpacing {
    /// Fewer points than this could have their spacing by chance.
    private static let tellingCount = 3
    /// It takes more to believe in periods that do not start on the hour or the minute.
    private static let unalignedTellingCount = 4
    private static let secondsPerWeek = 7 * Grouping.day.seconds

    private(set) var count = 0
    /// The first point's time by the clock, in seconds.
    private var firstClock = 0
    /// The greatest common divisor of the gaps between points, by the clock, in seconds.
    private var step = 0
    private var allAreFirstOfMonth = true

    var isTelling: Bool { count >= Self.tellingCount }

    /// The longest period that fits.
    var grouping: Grouping { Grouping.allCases.last(where: fits) ?? .second }

    var looksLongerThanDays: Bool {
        grouping == .day && (step.isMultiple(of: Self.secondsPerWeek) || allAreFirstOfMonth)
    }

    mutating func note(_ stamp: Timestamp) {
        let clock = stamp.day.number * Grouping.day.seconds + Int(stamp.time ?? 0)
        if count == 0 { firstClock = clock }
        count += 1
        step = Self.greatestCommonDivisor(step, abs(clock - firstClock))
        allAreFirstOfMonth = allAreFirstOfMonth && stamp.day.components.day == 1
    }

    /// Days start at midnight. Hours and minutes may start anywhere, if they keep step.
    private func fits(_ period: Grouping) -> Bool {
        guard step.isMultiple(of: period.seconds) else { return false }
        if firstClock.isMultiple(of: period.seconds) { return true }
        return period != .day && count >= Self.unalignedTellingCount && step == period.seconds
    }

    private static func greatestCommonDivisor(_ first: Int, _ second: Int) -> Int {
        second == 0 ? first : greatestCommonDivisor(second, first % second)
    }
}
