import Foundation
import GenkiStore
import HTTPServer
import Insights
import JSONText
import Reports

/// The questions of `genki trend`, `genki compare` and their kin, with the same answers.
@MainActor
enum InsightsAPI {
    private static let range: [Parameter] = [.from, .to, .timeZone]

    static let routes: [Route] = [
        .query(
            "today",
            Operation(
                id: "getToday", summary: "Pinned measures, unusual days and the week's highlights",
                parameters: [.timeZone], answer: "Today")
        ) { _, snapshot in
            try TodayReport(from: snapshot)?.json ?? TodayReport.emptyJSON
        },
        .query(
            "day",
            Operation(
                id: "getDay", summary: "One day beside what is usual",
                parameters: [.lastDay, .timeZone],
                answer: "Day")
        ) { call, snapshot in
            try DayReport(on: call.request.given("on"), from: snapshot).json
        },
        .query(
            "measures",
            Operation(
                id: "listMeasures", summary: "The measures that have data, by subject",
                parameters: [.timeZone], answer: "Measures")
        ) { _, snapshot in
            let source = try StoredMeasures(snapshot)
            return Listing(try MeasureOverview.all(from: source), calendar: source.calendar).json
        },
        .query(
            "measure/{measure}",
            Operation(
                id: "getMeasure", summary: "A daily average, last year's, and the best days",
                parameters: range + [
                    Parameter(name: "since", help: "A date to compare before and after")
                ],
                answer: "Measure")
        ) { call, snapshot in
            try MeasureReport(
                ofMeasureNamed: call.argument, in: call.request.range,
                turningPoint: call.request.given("since"), from: snapshot
            ).json
        },
        .query(
            "trend/{measure}",
            Operation(
                id: "getTrend", summary: "Lasting changes", parameters: range, answer: "Trend")
        ) { call, snapshot in
            try TrendReport(ofMeasureNamed: call.argument, in: call.request.range, from: snapshot)
                .json
        },
        .query(
            "compare/{measure}",
            Operation(
                id: "compareMeasures", summary: "Whether two measures go together",
                parameters: range + [
                    Parameter(
                        name: "with", help: "The second measure", example: "sleep", isRequired: true
                    ),
                    Parameter(
                        name: "lag", help: "The second is taken so many days later. Default: 0",
                        range: ComparisonReport.lags),
                ],
                answer: "Comparison")
        ) { call, snapshot in
            let request = call.request
            return try ComparisonReport(
                call.argument, request["with"] ?? "", lag: Int(request["lag"] ?? "") ?? 0,
                in: request.range, from: snapshot
            ).json
        },
        .query(
            "related/{measure}",
            Operation(
                id: "findRelated", summary: "What goes with a measure, among all the others",
                parameters: range, answer: "Related")
        ) { call, snapshot in
            try RelatedReport(toMeasureNamed: call.argument, in: call.request.range, from: snapshot)
                .json
        },
        .query(
            "sleep/summary",
            Operation(
                id: "getSleepSummary", summary: "How long, when and how regular nights were",
                parameters: range, answer: "SleepSummary")
        ) { call, snapshot in
            try SleepReport(in: call.request.range, from: snapshot).json
        },
        .query(
            "load",
            Operation(
                id: "getLoad", summary: "A week's training beside that of the four before",
                parameters: [.lastDay, .timeZone], answer: "Load")
        ) { call, snapshot in
            try LoadReport(endingOn: call.request.given("on"), from: snapshot).json
        },
        .query(
            "pressure",
            Operation(
                id: "listPressures", summary: "Blood pressures, as pairs", parameters: range,
                answer: "Pressures"),
            answer: pressures),
        .query(
            "year",
            Operation(
                id: "getYear", summary: "A year in review",
                parameters: [
                    Parameter(name: "year", help: "Default: the last with data", range: Day.years),
                    .timeZone,
                ],
                answer: "Year")
        ) { call, snapshot in
            try YearReport(of: call.request["year"], from: snapshot).json
        },
        .query(
            "report",
            Operation(
                id: "getReport", summary: "A report for the doctor",
                parameters: range + [
                    Parameter(
                        name: "measures", help: "With commas between", example: "weight,sleep")
                ],
                answer: "Report")
        ) { call, snapshot in
            try DoctorReport(
                ofMeasuresNamed: call.request.list("measures"), in: call.request.range,
                from: snapshot
            ).json
        },
    ]

    /// Three a day for nine years.
    private nonisolated static let pressureLimit = 10_000

    private nonisolated static func pressures(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let range = call.request.range
        let filter = try range.filter(in: snapshot)
        let counts = try DailyMeasure.bloodPressure.map {
            try snapshot.count(of: $0.type, matching: filter)
        }
        guard counts.allSatisfy({ $0 <= pressureLimit }) else {
            throw Problem.tooLarge("\(pressureLimit) readings")
        }
        return try snapshot.pressureListing(in: range).json
    }
}

extension Parameter {
    fileprivate static let lastDay = Parameter(
        name: "on", help: "A date. Default: the last with data", example: "yesterday")
}
