import Foundation
import HealthCore

/// One row of a timeline. Its picture is a unit wide for each second of a span.
struct TimelineTrack: View {
    let span: Range<Date>
    /// In the picture's own units.
    let height: Int
    let label: String
    private let content: (TimelineTrack) -> Markup

    init(
        span: Range<Date>, height: Int, label: String,
        @HTML content: @escaping (TimelineTrack) -> Markup
    ) {
        self.span = span
        self.height = height
        self.label = label
        self.content = content
    }

    var body: Markup {
        Tag.svg.timetrack([
            "viewBox": "0 0 \(max(1, x(span.upperBound))) \(height)", "preserveAspectRatio": "none",
            "role": "img", "aria-label": label,
        ]) { content(self) }
    }

    func x(_ moment: Date) -> Int {
        let seconds = min(moment, span.upperBound).timeIntervalSince(span.lowerBound)
        return Int(seconds, clampedTo: 0...Int.max)
    }

    /// - Parameter title: What pointing at it shows.
    func box(
        _ time: Range<Date>, from top: Int, to bottom: Int, classes: String, title: String? = nil
    ) -> Markup {
        Tag.rect([
            "class": classes, "x": x(time.lowerBound), "y": top,
            "width": x(time.upperBound) - x(time.lowerBound), "height": bottom - top,
        ]) {
            if let title { Tag.title(title) }
        }
    }
}

/// The times of day under some tracks.
struct TimeAxis: View {
    private static let parts = 4

    let span: Range<Date>

    var body: Markup {
        let step = span.upperBound.timeIntervalSince(span.lowerBound) / Double(Self.parts)
        Tag.div.axis {
            for part in 0...Self.parts {
                Tag.small(Localized.clock(span.lowerBound + Double(part) * step))
            }
        }
    }
}
