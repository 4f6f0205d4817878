import Foundation
import HealthCore
import Reports
import Wording

/// A day's tracks on one axis of time. A dashed line is the usual day.
struct TimelineView: View {
    private typealias Hour = DayTimeline.Hour

    /// In a track's own units.
    private static let height = 100
    /// The room on either side of an hour's bar.
    private static let gap = 5 * Seconds.perMinute
    /// A drink takes no time, and a short workout hardly any.
    private static let shortestMark = 10 * Seconds.perMinute

    let timeline: DayTimeline
    let workouts: [Sample]

    private var span: Range<Date> { timeline.span }

    var body: Markup {
        let hours = timeline.hours
        let hasEvents = !timeline.sleep.isEmpty || !timeline.drinks.isEmpty || !workouts.isEmpty
        let hasUsual = hours.contains { $0.usualSteps != nil || $0.usualPulse != nil }
        Tag.div.timeline {
            if !timeline.sleep.isEmpty {
                Tag.small(say("Sleep: the deeper, the lower"))
                Hypnogram(stretches: timeline.sleep, span: span)
            }
            steps
            pulse
            marks
            if hasEvents || hours.contains(where: { $0.steps != nil || $0.pulse != nil }) {
                TimeAxis(span: span)
            }
        }
        if hasUsual {
            Note(say("A dashed line is your usual day, by the four weeks before."))
        }
    }

    @HTML private var steps: Markup {
        if let most = timeline.hours.compactMap(\.steps).max() {
            let scale = 0...max(1, most, timeline.hours.compactMap(\.usualSteps).max() ?? 0)
            let title = say("Steps, up to \(most.fixed()) an hour")
            Tag.small(title)
            TimelineTrack(span: span, height: Self.height, label: title) { track in
                for hour in timeline.hours {
                    if let steps = hour.steps {
                        bar(
                            0...max(0, steps), of: hour, on: scale, in: track, tint: "steps",
                            text: steps.fixed())
                    }
                }
                line(\.usualSteps, on: scale, in: track)
            }
        }
    }

    @HTML private var pulse: Markup {
        let ranges = timeline.hours.compactMap(\.pulseRange)
        if let least = ranges.map(\.lowerBound).min(), let most = ranges.map(\.upperBound).max() {
            let values = timeline.hours.compactMap(\.usualPulse) + [least, most]
            let scale = (values.min() ?? least) - 1...(values.max() ?? most) + 1
            let title = say("Heart rate, from \(least.fixed()) to \(most.fixed())")
            Tag.small(title)
            TimelineTrack(span: span, height: Self.height, label: title) { track in
                for hour in timeline.hours {
                    if let range = hour.pulseRange {
                        let text = "\(range.lowerBound.fixed())–\(range.upperBound.fixed())"
                        bar(range, of: hour, on: scale, in: track, tint: "health", text: text)
                    }
                }
                line(\.usualPulse, on: scale, in: track)
            }
        }
    }

    @HTML private var marks: Markup {
        if !workouts.isEmpty {
            row(say("Workouts"), of: workouts.map { $0.start..<$0.end }, tint: "walk")
        }
        if !timeline.drinks.isEmpty {
            row(say("Caffeine"), of: timeline.drinks.map { $0.date..<$0.date }, tint: "caffeine")
        }
    }

    @HTML private func row(_ title: String, of times: [Range<Date>], tint: String) -> Markup {
        Tag.small(title)
        Tag.div.marks {
            TimelineTrack(span: span, height: 1, label: title) { track in
                for time in times {
                    let end = max(time.upperBound, time.lowerBound + Self.shortestMark)
                    track.box(
                        time.lowerBound..<end, from: 0, to: 1, classes: tint,
                        title: Localized.clock(time.lowerBound))
                }
            }
        }
    }

    private func bar(
        _ values: ClosedRange<Double>, of hour: Hour, on scale: ClosedRange<Double>,
        in track: TimelineTrack,
        tint: String, text: String
    ) -> Markup {
        let thinnest = 3
        let start = hour.span.lowerBound + Self.gap
        let bottom = max(thinnest, y(values.lowerBound, on: scale))
        return track.box(
            start..<max(start, hour.span.upperBound - Self.gap),
            from: min(y(values.upperBound, on: scale), bottom - thinnest), to: bottom,
            classes: tint,
            title: "\(Localized.clock(hour.span.lowerBound)): \(text)")
    }

    @HTML private func line(
        _ figure: (Hour) -> Double?, on scale: ClosedRange<Double>, in track: TimelineTrack
    ) -> Markup {
        let places = timeline.hours.compactMap { hour in
            let middle = (track.x(hour.span.lowerBound) + track.x(hour.span.upperBound)) / 2
            return figure(hour).map { "\(middle),\(y($0, on: scale))" }
        }
        if !places.isEmpty {
            Tag.path(["d": "M" + places.joined(separator: " ")])
        }
    }

    private func y(_ value: Double, on scale: ClosedRange<Double>) -> Int {
        let share = (value - scale.lowerBound) / (scale.upperBound - scale.lowerBound)
        return Int(((1 - share) * Double(Self.height)).rounded(), clampedTo: 0...Self.height)
    }
}
