import Foundation
import HealthCore
import Reports
import Wording

/// Results over time, each on the range that its lab gave.
struct ResultPlot: View {
    /// The picture's width and height, in its own units.
    private static let size = 1000

    let series: ResultSeries

    private var scale: ClosedRange<Double> {
        let values = series.points.flatMap { [$0.value, $0.low, $0.high] }.compactMap(\.self)
        return (values.min() ?? 0)...(values.max() ?? 0)
    }

    private var span: ClosedRange<Date> {
        let dates = series.points.map(\.date)
        return (dates.min() ?? .distantPast)...(dates.max() ?? .distantPast)
    }

    var body: Markup {
        let scale = scale
        let span = span
        let places = series.points.map { "\(x($0.date, in: span)) \(y($0.value, on: scale))" }
        let calendar = environment.calendar
        Tag.div.plot {
            Tag.div.scale {
                Tag.small(scale.upperBound.brief)
                Tag.small(scale.lowerBound.brief)
            }
            Tag.svg.sparkline([
                "viewBox": "0 0 \(Self.size) \(Self.size)", "preserveAspectRatio": "none",
                "role": "img", "aria-label": series.name,
            ]) {
                Tag.path.ranges(["d": ranges(in: span, on: scale)])
                Tag.path(["d": "M" + places.joined(separator: " ")])
                Tag.path.dots(["d": places.map { "M\($0)h0" }.joined()])
            }
            DayAxis(days: calendar.day(of: span.lowerBound)...calendar.day(of: span.upperBound))
        }
    }

    /// A range with one limit runs to the picture's edge.
    private func ranges(in span: ClosedRange<Date>, on scale: ClosedRange<Double>) -> String {
        series.points.filter { $0.low != nil || $0.high != nil }.map { point in
            let bottom = y(point.low ?? scale.lowerBound, on: scale)
            let top = y(point.high ?? scale.upperBound, on: scale)
            return "M\(x(point.date, in: span)) \(bottom)V\(top)"
        }.joined()
    }

    private func x(_ date: Date, in span: ClosedRange<Date>) -> Int {
        Self.place(of: date.seconds, in: span.lowerBound.seconds...span.upperBound.seconds)
    }

    private func y(_ value: Double, on scale: ClosedRange<Double>) -> Int {
        Self.size - Self.place(of: value, in: scale)
    }

    private static func place(of value: Double, in range: ClosedRange<Double>) -> Int {
        let length = range.upperBound - range.lowerBound
        let share = length > 0 ? (value - range.lowerBound) / length : 0.5
        return Int(share * Double(size), clampedTo: 0...size)
    }
}
