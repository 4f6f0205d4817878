import Caffeine
import Foundation
import HealthCore
import Phrasing
import WidgetKit
import Wording

/// What a complication shows from one moment on. Its texts are finished, since watchOS draws it
/// later and elsewhere.
struct FaceEntry: TimelineEntry, Sendable {
    let date: Date
    let title: String
    let symbol: String
    /// The bare number, for a small circle.
    let number: String
    let text: String
    /// From 0 to 1.
    let fraction: Double
}

/// What is known now, from which the entries of the coming hours follow.
struct FaceFigures: Sendable {
    private static let entrySpacing = 10 * Seconds.perMinute
    /// Long enough for a night in which watchOS asks for nothing new.
    private static let forecastLength = 12 * Seconds.perHour

    let audience: Audience
    let now: Date
    let curve: CaffeineCurve
    let meters: Double
    let goal: Double

    var caffeineEntries: [FaceEntry] {
        stride(from: now, through: now + Self.forecastLength, by: Self.entrySpacing).map { date in
            let level = curve.milligrams(at: date)
            let cups = curve.cups(at: date).fixed(1)
            return FaceEntry(
                date: date, title: say("Caffeine"), symbol: "cup.and.saucer", number: level.fixed(),
                text: say("\(level.fixed()) mg, \(cups) cups"),
                fraction: min(1, level / Band.mediumMilligrams.upperBound))
        }
    }

    /// The ring empties at midnight.
    var goalEntries: [FaceEntry] {
        let midnight = curve.calendar.start(of: curve.calendar.day(of: now) + 1)
        return [goalEntry(at: now, meters: meters), goalEntry(at: midnight, meters: 0)]
    }

    private func goalEntry(at date: Date, meters: Double) -> FaceEntry {
        FaceEntry(
            date: date, title: say("Daily goal"), symbol: "figure.walk",
            number: audience.unit.length(meters).fixed(1),
            text: say("\(Localized.distance(meters)) of \(Localized.distance(goal))"),
            fraction: min(1, meters / goal))
    }
}
