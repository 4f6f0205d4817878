import Foundation
import HealthCore
import JSONText

/// The answer to a ``StatisticsQuestion``.
package struct StatisticsReport: Equatable, Sendable {
    package let type: SampleType
    package let unit: HealthUnit
    package let interval: StatisticsQuestion.Interval
    package let intervals: [Statistics]
    package let calendar: HealthCalendar
    package let separatesSources: Bool
    /// The units of samples that are not in the figures, since they do not convert.
    package let unitsLeftOut: [String]
    /// Whether an open range stops short of samples whose dates are centuries off.
    package let leavesOutFarOffDates: Bool

    package var isCumulative: Bool { type.aggregation == .cumulative }
}

extension StatisticsReport: JSONRepresentable {
    package var json: JSON {
        var entries: [JSON] = []
        // An interval mostly starts where the last ended, and writing moments is the slow part.
        var lastEnd = Date.distantPast
        var lastEndText = ""
        for statistics in intervals {
            let span = statistics.span
            let start = span.lowerBound == lastEnd ? lastEndText : calendar.isoText(span.lowerBound)
            lastEnd = span.upperBound
            lastEndText = calendar.isoText(lastEnd)

            var members = [JSON.Member("start", start.json), JSON.Member("end", lastEndText.json)]
            members += figures(of: statistics).members
            if separatesSources {
                members.append(JSON.Member("sources", statistics.sources.mapValues(figures).json))
            }
            entries.append(.object(members))
        }
        return ["type": type.identifier, "unit": unit.symbol, "intervals": JSON.array(entries)]
    }

    /// The header and the rows of a table. With sources, each gets a row under its interval's.
    package var csvRows: [[JSON]] {
        let figureKeys = isCumulative ? ["sum"] : ["average", "min", "max", "mostRecent"]
        let header =
            ["start", "end"] + figureKeys + ["unit"] + (separatesSources ? ["source"] : [])

        func row(_ statistics: Statistics, source: String) -> [JSON] {
            let figures = figures(of: statistics)
            var cells = [statistics.span.lowerBound, statistics.span.upperBound].map {
                calendar.isoText($0).json
            }
            cells += figureKeys.map { figures[$0] }
            cells.append(unit.symbol.json)
            return separatesSources ? cells + [source.json] : cells
        }

        var rows = [header.map(\.json)]
        for statistics in intervals {
            rows.append(row(statistics, source: ""))
            for (source, own) in statistics.sources.sorted(by: { $0.key < $1.key }) {
                rows.append(row(own, source: source))
            }
        }
        return rows
    }

    private func figures(of statistics: Statistics) -> JSON {
        guard isCumulative else {
            return [
                "average": statistics.average, "min": statistics.minimum, "max": statistics.maximum,
                "mostRecent": statistics.mostRecent,
            ]
        }
        guard let counted = statistics.counted else { return ["sum": statistics.sum] }
        return ["sum": statistics.sum, "counted": counted]
    }
}
