import HealthCore
import Insights
import Wording

/// Daily values as a line that needs no script, and so also prints.
struct Sparkline: View {
    /// In the picture's own units. It is one wide for each day.
    private static let height = 100.0

    /// On one scale.
    let lines: [DailySeries]
    let days: ClosedRange<Day>
    /// Shaded behind them.
    var band: ClosedRange<Double>?
    /// Without it, only the last value has a dot.
    var marksEachDay = false
    /// Nil where the text beside it says the same.
    var label: String?

    /// From the bottom of the picture to its top.
    var scale: ClosedRange<Double> {
        let edges = band.map { [$0.lowerBound, $0.upperBound] } ?? []
        let values = lines.flatMap { $0[days].values } + edges
        return (values.min() ?? 0)...(values.max() ?? 0)
    }

    var body: Markup {
        let width = max(1, days.count - 1)
        let scale = scale
        Tag.svg.sparkline([
            "viewBox": "0 0 \(width) \(Self.height.fixed())", "preserveAspectRatio": "none",
            "role": label == nil ? nil : "img", "aria-label": label,
            "aria-hidden": label == nil ? "true" : nil,
        ]) {
            if let band {
                let top = y(band.upperBound, on: scale)
                Tag.rect(["y": top, "width": width, "height": y(band.lowerBound, on: scale) - top])
            }
            for line in lines {
                paths(through: line[days].points.map { place(of: $0, on: scale) })
            }
        }
    }

    @HTML private func paths(through places: [String]) -> Markup {
        if let last = places.last {
            Tag.path(["d": "M" + places.joined(separator: " ")])
            // A stroke of no length is a dot that stays round when the picture is stretched.
            Tag.path.dots(["d": (marksEachDay ? places : [last]).map { "M\($0)h0" }.joined()])
        }
    }

    private func place(of point: DailySeries.Point, on scale: ClosedRange<Double>) -> String {
        "\(days.lowerBound.distance(to: point.day)),\(y(point.value, on: scale))"
    }

    private func y(_ value: Double, on scale: ClosedRange<Double>) -> Int {
        let length = scale.upperBound - scale.lowerBound
        let share = length > 0 ? (value - scale.lowerBound) / length : 0.5
        return Int(((1 - share) * Self.height).rounded(), clampedTo: 0...Int(Self.height))
    }
}
