import Foundation
import HealthCore
import Insights

/// Which samples each question needs.
extension CaffeineSnapshot {
    /// The list of drinks goes this far back.
    private static var historyLength: TimeInterval { 31 * Seconds.perDay }
    /// The level is forecast this far ahead.
    private static var forecastLength: TimeInterval { 2 * Seconds.perDay }
    private static var comparedNights: Int { 365 }

    /// The curve with every dose that matters at a moment.
    func curve(around date: Date) throws -> CaffeineCurve {
        let lookBack = max(Self.historyLength, try settings().clearingTime)
        return try curve(over: date - lookBack..<date + Self.forecastLength)
    }

    /// Compares the year of nights that ends with the last dose.
    func sleepComparison(now: Date) throws -> SleepComparison {
        let end = min(try lastCaffeineDate() ?? now, now) + Seconds.perDay
        let lastNight = try calendar().day(of: end)
        let nights = lastNight - Self.comparedNights...lastNight
        let firstEvening = Night.start(of: nights.lowerBound, in: try calendar())
        let curve = try curve(over: firstEvening - CaffeineCurve.loggingWindow..<end)
        return SleepComparison(nights: try self.nights(on: nights), curve: curve)
    }

    /// The milligrams at the bedtime of the nights that end on some days.
    package func bedtimeLevels(before days: ClosedRange<Day>) throws -> DailySeries {
        let calendar = try calendar()
        let span = calendar.span(of: days.lowerBound - 1...days.upperBound)
        let lookBack = max(CaffeineCurve.loggingWindow, try settings().clearingTime)
        let curve = try curve(over: span.lowerBound - lookBack..<span.upperBound)
        guard let first = curve.doses.first, let last = curve.doses.last else {
            return DailySeries()
        }
        // The days after the last drink may be those after the person stopped logging.
        let logged = calendar.day(of: first.date) + 1...calendar.day(of: last.date) + 1
        return curve.bedtimeLevels(before: logged.filter(days.contains))
    }

    /// Nil where there is no such sample, or it does not count as a drink.
    func countedDose(_ id: UUID) throws -> Dose? {
        guard let sample = try sample(id) else { return nil }
        return try curve(around: sample.start).doses.first { $0.id == id }
    }

    private func curve(over span: Range<Date>) throws -> CaffeineCurve {
        CaffeineCurve(
            doses: Dose.all(in: try caffeineSamples(startingIn: span)), settings: try settings(),
            calendar: try calendar())
    }
}
