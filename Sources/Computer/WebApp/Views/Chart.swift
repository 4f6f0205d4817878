import HealthCore
import HealthJSON
import JSONText

/// Data for Chart.js, which `charts.js` draws. A nil value is a gap.
struct Chart: View {
    enum Kind: String {
        /// Stacked where there are several series.
        case bars
        /// A line, with the band between a second and a third series.
        case line
        /// A filled line over a numeric axis.
        case area
    }

    struct Series {
        let name: String
        let tint: String
        let values: [Double?]
    }

    let kind: Kind
    let title: String
    let series: [Series]
    var labels: [String] = []
    /// For an area: where each value lies.
    var positions: [Double] = []
    var unit = ""
    /// What a click on each value opens.
    var links: [Link] = []
    /// A dashed line across, such as a target, and some upright, such as bedtime.
    var level: (value: Double, title: String)?
    var moments: [(position: Double, title: String)] = []
    /// For an area: its positions are hours after a midnight.
    var showsClock = false

    var body: Markup {
        Tag.div.chart {
            Tag("canvas").set("role", "img").set("aria-label", title).set("data-chart", json.text)
        }
    }

    private var json: JSON {
        func short(_ value: Double?) -> JSON {
            value.map { .number(($0 * 1000).rounded() / 1000) } ?? .null
        }
        return [
            "kind": kind.rawValue, "labels": labels, "positions": positions.map(short),
            "unit": unit,
            "links": links.map(\.address), "showsClock": showsClock,
            "series": series.map {
                ["name": $0.name, "tint": $0.tint, "values": $0.values.map(short)] as JSON
            },
            "level": level.map { ["at": $0.value, "title": $0.title] as JSON },
            "moments": moments.map { ["at": $0.position, "title": $0.title] as JSON },
        ]
    }
}
