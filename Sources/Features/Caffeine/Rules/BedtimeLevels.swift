import Foundation
import HealthCore
import Insights

extension CaffeineCurve {
    /// With no drink logged in this time before a night, "no caffeine" may just be "not logging".
    static let loggingWindow = 7 * Seconds.perDay
    /// A total with no time, this long before bedtime, leaves the level at bedtime unknown.
    private static let untimedWindow = 36 * Seconds.perHour

    /// The milligrams at the bedtime of the nights that end on some days, where they are known.
    func bedtimeLevels(before days: some Sequence<Day>) -> DailySeries {
        var points: [DailySeries.Point] = []
        for day in days {
            let bedtime = bedtime(after: Night.start(of: day, in: calendar))
            guard isLevelKnown(at: bedtime) else { continue }
            points.append(DailySeries.Point(day, milligrams(at: bedtime)))
        }
        return DailySeries(points)
    }

    private func isLevelKnown(at bedtime: Date) -> Bool {
        let isLogging = !doses(from: bedtime - Self.loggingWindow, through: bedtime).isEmpty
        let recent = doses(from: bedtime - Self.untimedWindow, through: bedtime)
        return isLogging && recent.allSatisfy(\.hasTime)
    }
}
