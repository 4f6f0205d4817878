import HealthCore

/// The intervals that an anchor date and date components mark out.
struct StatisticsIntervals: Sendable {
    private let period: Period
    private let calendar: HealthCalendar

    init(anchor: Date, length: DateComponents) {
        period = Period(
            months: length.totalMonths, days: length.totalDays, seconds: length.totalSeconds
        ).anchored(at: anchor)
        let zone = length.timeZone ?? length.calendar?.timeZone ?? .current
        calendar = HealthCalendar(timeZone: zone)
    }

    func edges(covering span: Range<Date>) throws -> [Date] {
        try period.edges(covering: span, in: calendar)
    }

    func interval(holding date: Date) -> Range<Date>? {
        guard let edges = try? edges(covering: Range(holding: date...date)), edges.count >= 2 else {
            return nil
        }
        return edges[0]..<edges[1]
    }
}

// Months, days and seconds cannot be converted to each other, so a length is some of each.
extension DateComponents {
    fileprivate var totalMonths: Int {
        let monthsPerYear = 12
        let monthsPerQuarter = 3
        return count(.year) * monthsPerYear + count(.quarter) * monthsPerQuarter + count(.month)
    }

    fileprivate var totalDays: Int {
        let daysPerWeek = 7
        let weeks = count(.weekOfYear) + count(.weekOfMonth)
        return weeks * daysPerWeek + count(.weekday) + count(.day)
    }

    fileprivate var totalSeconds: Double {
        let ofHours = Double(count(.hour)) * Seconds.perHour
        let ofMinutes = Double(count(.minute)) * Seconds.perMinute
        return ofHours + ofMinutes + Double(count(.second))
    }

    private func count(_ component: Calendar.Component) -> Int { value(for: component) ?? 0 }
}
