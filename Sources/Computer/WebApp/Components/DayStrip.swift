import HealthCore

/// A row of days, with a bar on some of them.
struct DayStrip: View {
    /// In the picture's own units. It is one wide for each day.
    static let fullHeight = 4

    struct Mark {
        let day: Day
        let height: Int
        var isPale = false
    }

    let days: ClosedRange<Day>
    let marks: [Mark]
    let label: String

    var body: Markup {
        Tag.svg.daystrip([
            "viewBox": "0 0 \(days.count) \(Self.fullHeight)", "preserveAspectRatio": "none",
            "role": "img", "aria-label": label,
        ]) {
            for mark in marks.sorted(by: { $0.day < $1.day }) {
                Tag.rect([
                    "x": days.lowerBound.distance(to: mark.day), "y": Self.fullHeight - mark.height,
                    "width": 1, "height": mark.height, "class": mark.isPale ? "pale" : nil,
                ])
            }
        }
    }
}

/// The first and the last day, under a picture.
struct DayAxis: View {
    let days: ClosedRange<Day>

    var body: Markup {
        Tag.div.axis {
            Tag.small(Localized.date(days.lowerBound))
            Tag.small(Localized.date(days.upperBound))
        }
    }
}
