import GenkiStore
import Insights
import JSONText
import Phrasing

/// What goes with a measure, among all the others.
package struct RelatedReport: Sendable {
    /// A finding, with the kin of its other measure that say the same.
    package struct Tie: Sendable {
        package let finding: ComparisonReport
        package let alike: [DailyMeasure]

        /// What the finding's size is for, and what else it holds for.
        package var notes: [String] {
            let basis = finding.association.contrast?.basis(of: finding.pair.first)
            return [basis].compactMap(\.self) + alikeText
        }

        private var alikeText: [String] {
            let names = alike.map(\.noun).joined(separator: ", ")
            return alike.isEmpty ? [] : [say("The same holds for \(names).")]
        }
    }

    package let measure: DailyMeasure
    /// The surest first.
    package let findings: [ComparisonReport]
    /// How many other measures had enough days in common with it.
    package let measuresTried: Int

    package init(
        to measure: DailyMeasure, on days: ClosedRange<Day>, from source: some MeasureSource
    )
        throws
    {
        let own = try source.history(of: measure, on: days)
        var comparisons: [ComparisonReport] = []
        var tried = 0
        for candidate in try source.measures().inReadingOrder where !candidate.isKin(of: measure) {
            let other = try source.history(of: candidate, on: days)
            var orders = [ComparisonReport(other, own, lag: candidate.lag(toNext: measure))]
            // A night lies between two days, and either may go with it.
            if candidate.isOfNight != measure.isOfNight {
                orders.append(ComparisonReport(own, other, lag: measure.lag(toNext: candidate)))
            }
            orders.removeAll { $0.association.correlation == nil }
            comparisons += orders
            tried += orders.isEmpty ? 0 : 1
        }
        self.measure = own.measure
        findings = Scan.findings(among: comparisons.map(\.association)).map { comparisons[$0] }
        measuresTried = tried
    }

    package init(toMeasureNamed name: String, in range: TypedRange, from snapshot: Snapshot) throws
    {
        let source = try StoredMeasures(snapshot)
        try self.init(to: source.measure(named: name), on: source.days(in: range), from: source)
    }

    /// The findings without repeats, each told by the measure that people know best.
    package var ties: [Tie] {
        func other(in finding: ComparisonReport) -> DailyMeasure {
            finding.pair.first == measure ? finding.pair.second : finding.pair.first
        }
        func areAlike(_ left: ComparisonReport, _ right: ComparisonReport) -> Bool {
            let isSameOrder = (left.pair.first == measure) == (right.pair.first == measure)
            let signs = [left, right].map { $0.association.correlation?.value.sign }
            return isSameOrder && signs[0] == signs[1]
                && other(in: left).isKin(of: other(in: right))
        }
        var rest = findings
        var ties: [Tie] = []
        while let surest = rest.first {
            let group = rest.filter { areAlike($0, surest) }
            rest.removeAll { areAlike($0, surest) }
            let measures = group.map(other).inReadingOrder
            let finding = group.first { other(in: $0) == measures[0] } ?? surest
            ties.append(Tie(finding: finding, alike: Array(measures.dropFirst())))
        }
        return ties
    }

    package var summary: String {
        Scan.summary(of: measure, tried: measuresTried, hasFindings: !findings.isEmpty)
    }
}

extension RelatedReport: JSONRepresentable {
    package var json: JSON {
        measure.json.appending([
            "measuresTried": measuresTried, "findings": findings, "text": summary,
        ])
    }
}
