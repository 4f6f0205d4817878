import GenkiStore
import HTTPServer
import Insights
import Reports

extension Page {
    static var compare: Page {
        Page(
            routes: [
                .report("/compare") { try ComparePage($0.request, from: $1) },
                .report("/related/{measure}") { call, snapshot in
                    let report = try RelatedReport(
                        toMeasureNamed: call.argument, in: call.request.range, from: snapshot)
                    return RelatedPage(report: report)
                },
            ],
            specimens: [
                Specimen("compare") { try Fakes.comparison(.steps, .sleep) },
                Specimen("compare-chance") { try Fakes.comparison(.waking, .steps) },
                Specimen("compare-empty") { ComparePage(report: nil, measures: []) },
                Specimen("related") { try Fakes.related(in: FakeMeasures()) },
                Specimen("related-too-early") { try Fakes.related(in: .empty) },
            ])
    }
}

extension ComparePage {
    /// A measure that the person has not named is one that most people ask about.
    fileprivate nonisolated init(_ request: Request, from snapshot: Snapshot) throws {
        let source = try StoredMeasures(snapshot)
        let measures = try source.measures().inReadingOrder
        func likeliest(_ favourite: DailyMeasure, besides other: DailyMeasure?) -> DailyMeasure? {
            let candidates =
                ([favourite] + DailyMeasure.headlines).filter(measures.contains) + measures
            return candidates.first { other?.isKin(of: $0) != true }
                ?? candidates.first { $0 != other }
        }
        let named = try request.given("second").map(source.measure(named:))
        let first =
            try request.given("first").map(source.measure(named:))
            ?? likeliest(.steps, besides: named)
        let second = named ?? likeliest(.sleep, besides: first)
        let lag = try request.given("lag").map { text in
            guard let lag = Int(text) else {
                throw HealthError(.invalid, "“\(text)” is not a number of days.")
            }
            return lag
        }
        self.measures = measures
        guard let first, let second else {
            report = nil
            return
        }
        report = try ComparisonReport(
            first, second, lag: lag, on: source.days(in: request.range), from: source)
    }
}

extension Fakes {
    fileprivate static func comparison(_ first: DailyMeasure, _ second: DailyMeasure) throws
        -> ComparePage
    {
        let source = FakeMeasures()
        let report = try ComparisonReport(first, second, lag: nil, on: source.allDays, from: source)
        return ComparePage(report: report, measures: source.measures())
    }

    fileprivate static func related(in source: FakeMeasures) throws -> RelatedPage {
        RelatedPage(report: try RelatedReport(to: .sleep, on: source.allDays, from: source))
    }
}
