import JSONText

/// Data for Chart.js, which `charts.js` draws.
struct Chart: View {
    enum Kind: String {
        /// Stacked where there are several series.
        case bars
        /// A line, with the band between a second and a third series.
        case line
        /// A filled line over a numeric axis.
        case area
        /// A line for each series.
        case lines
        /// A dot for each position and value.
        case points
        /// A bar from each value of the first series to that of the second.
        case spans
    }

    struct Series {
        let name: String
        let tint: String
        /// Nil is a gap.
        let values: [Double?]
    }

    /// A dashed line with a title.
    struct Marker: JSONRepresentable {
        let position: Double
        let title: String

        var json: JSON { ["at": position, "title": title] }
    }

    let kind: Kind
    let title: String
    let series: [Series]
    var labels: [String] = []
    /// For an area or points: where each value lies.
    var positions: [Double] = []
    var unit = ""
    /// What a click on each value opens.
    var links: [Link] = []
    /// A line across, such as a target.
    var level: Marker?
    /// Upright lines, such as bedtime.
    var moments: [Marker] = []
    /// The positions are hours after a midnight.
    var showsClock = false
    /// For a line: it goes on across missing values.
    var spansGaps = false
    /// A dashed line to compare with, such as the year before.
    var behind: Series?
    /// The values are hours after a midnight.
    var valuesAreClock = false

    var body: Markup {
        Tag.div.chart {
            Tag.canvas(["role": "img", "aria-label": title, "data-chart": json.text])
        }
    }

    private var json: JSON {
        func json(of series: Series) -> JSON {
            ["name": series.name, "tint": series.tint, "values": series.values.map(Self.shortened)]
        }
        return [
            "kind": kind.rawValue, "labels": labels, "positions": positions.map(Self.shortened),
            "unit": unit, "links": links.map(\.address), "showsClock": showsClock,
            "series": series.map(json), "level": level, "moments": moments, "spansGaps": spansGaps,
            "behind": behind.map(json), "valuesAreClock": valuesAreClock,
        ]
    }

    /// Three decimals are more than a screen shows, and keep the page small.
    private static func shortened(_ value: Double?) -> JSON {
        guard let value else { return .null }
        return .number((value * 1000).rounded() / 1000)
    }
}
