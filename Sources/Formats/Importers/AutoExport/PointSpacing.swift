import HealthCore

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

    var isOfSeveralDays: Bool { count > 1 && grouping == .day }

    var looksLongerThanDays: Bool {
        grouping == .day && (step.isMultiple(of: Self.secondsPerWeek) || allAreFirstOfMonth)
    }

    /// Whether all gaps between the points are whole periods.
    func keepsStep(of period: Grouping) -> Bool { step.isMultiple(of: period.seconds) }

    mutating func note(_ stamp: Timestamp) {
        let clock = stamp.day.number * Grouping.day.seconds + Int(stamp.time ?? 0)
        if count == 0 { firstClock = clock }
        count += 1
        step = Self.greatestCommonDivisor(step, abs(clock - firstClock))
        allAreFirstOfMonth = allAreFirstOfMonth && stamp.day.components.day == 1
    }

    /// Days start at midnight. Hours and minutes may start anywhere, if they keep step.
    private func fits(_ period: Grouping) -> Bool {
        guard keepsStep(of: period) else { return false }
        if firstClock.isMultiple(of: period.seconds) { return true }
        return period != .day && count >= Self.unalignedTellingCount && step == period.seconds
    }

    private static func greatestCommonDivisor(_ first: Int, _ second: Int) -> Int {
        second == 0 ? first : greatestCommonDivisor(second, first % second)
    }
}

/// The spacing of a metric's points, in all and day by day.
struct PointTimes {
    /// For all of a file's metrics together: 130 of them on each day of ten years.
    static let dayLimit = 500_000

    private(set) var spacing = PointSpacing()
    private(set) var first: Timestamp?
    private var lastDay: Day?
    private var spacingByDay: [Day: PointSpacing] = [:]
    /// That of the latest point's day, which saves hashing for each point.
    private var place: [Day: PointSpacing].Index?

    /// What the metrics of one file share.
    static var dayAllowance: Allowance { Allowance(dayLimit, "days, counting each metric's") }

    mutating func note(_ stamp: Timestamp, within days: inout Allowance) throws {
        if place.map({ spacingByDay.keys[$0] }) != stamp.day {
            if spacingByDay[stamp.day] == nil {
                try days.spend()
                spacingByDay[stamp.day] = PointSpacing()
            }
            place = spacingByDay.index(forKey: stamp.day)
        }
        spacing.note(stamp)
        if let place { spacingByDay.values[place].note(stamp) }
        lastDay = max(lastDay ?? stamp.day, stamp.day)
        if let first, (first.day, first.time ?? 0) <= (stamp.day, stamp.time ?? 0) { return }
        first = stamp
    }

    /// Files that were joined, or made while the setting changed, have days of longer periods. A
    /// lone point at midnight is a whole day, unless that day may have only just begun.
    func period(on day: Day, usually usual: Grouping) -> Grouping {
        guard let own = spacingByDay[day] else { return usual }
        let isWholeDay = own.grouping == .day && day != lastDay
        return own.isTelling || isWholeDay ? max(usual, own.grouping) : usual
    }
}
