import Exporters
import Foundation
import GenkiExport
import GenkiStore
import HTTPServer
import Insights
import Platform
import Reports
import Wording

extension Page {
    static var sampleType: Page {
        Page(
            routes: [
                .report("/health/{type}", make: TypeRoutes.page),
                .get("/health/{type}/csv", handle: TypeRoutes.downloadCSV),
                .action("/samples", run: SampleActions.add),
                .action("/samples/correct", run: SampleActions.correct),
                .action("/samples/delete", run: SampleActions.delete),
            ],
            specimens: [
                Specimen("type-total") {
                    let report = Fakes.week(of: .stepCount, around: Quantity(9000, "count"))
                    let days = try MeasureReport(
                        of: .steps, on: report.frame.days, turningPoint: nil, from: FakeMeasures())
                    return TypePage(report: report, days: days)
                },
                Specimen("type-readings") {
                    TypePage(report: Fakes.week(of: .heartRate, around: Quantity(70, "count/min")))
                },
                Specimen(dialog: "correct") {
                    SampleEditor(field: ValueField(type: .bodyMass, unit: "kg", value: "62.5"))
                },
                Specimen("type-empty") {
                    let report = TypeReport(
                        type: .headache, frame: Fakes.frame(.week), intervals: [], opened: nil,
                        samples: [])
                    return TypePage(report: report)
                },
            ])
    }
}

@MainActor
private enum TypeRoutes {
    @Sendable nonisolated static func page(_ call: Call, from snapshot: Snapshot) throws -> any View
        & Sendable
    {
        let request = call.request
        let opened = Double(request["open"] ?? "").map(Date.init(seconds:))

        let type = try snapshot.type(named: call.argument)
        switch type {
        case .bloodPressure:
            return try PressureRoutes.page(request, from: snapshot)
        case .stateOfMind:
            return MoodPage(diary: try Diary(in: request.range, from: snapshot))
        case .medicationDose:
            return DosesPage(diary: try Diary(in: request.range, from: snapshot))
        case _ where type.kind == .record:
            return RecordsPage(overview: try RecordOverview(from: snapshot))
        default:
            break
        }
        let report = try TypeReport(
            ofTypeNamed: call.argument, request.timeframe, opening: opened, from: snapshot)
        let measure = DailyMeasure(report.type)
        guard !measure.isDerived else { return TypePage(report: report) }
        let days = try MeasureReport(
            of: measure, on: report.frame.days, turningPoint: request.day("since"),
            from: StoredMeasures(snapshot))
        return TypePage(
            report: report, days: days, isPinned: try snapshot.pinnedMeasures().contains(measure))
    }

    /// It goes through a file, since years of samples would not fit in memory.
    static func downloadCSV(_ call: Call) async throws -> Response {
        let file = try File.scratch(in: call.store.scratchFolder)
        let type = try await call.store.read { snapshot in
            let type = try snapshot.type(named: call.argument)
            let range = call.request.range
            let output = BufferedOutput(file)
            if type == .bloodPressure {
                for row in try snapshot.pressureListing(in: range).csvRows {
                    try output.write(CSV.line(row))
                }
                try output.flush()
            } else {
                try snapshot.export(
                    [type], matching: range.filter(in: snapshot), as: .csv, to: output)
            }
            return type
        }
        return Response(type: "text/csv; charset=utf-8", body: .file(file)).download(
            as: "\(type.name).csv")
    }
}

extension Fakes {
    /// One day has no data, to show a gap, and the first is opened.
    fileprivate static func week(of type: SampleType, around level: Quantity) -> TypeReport {
        let frame = frame(.week)
        let gap = frame.days.lowerBound + 3
        let intervals = frame.days.map { day in
            var tally = Tally()
            tally.sum = (level.value * wave(day)).rounded()
            tally.weight = 1
            tally.minimum = tally.sum * 0.7
            tally.maximum = tally.sum * 1.6
            tally.latest = tally.sum
            return Statistics(
                span: HealthCalendar.utc.span(of: day), unit: level.unit,
                tally: day == gap ? nil : tally,
                style: type.aggregation ?? .cumulative)
        }
        var opened = intervals[0]
        opened.sources = ["Watch": intervals[0], "iPhone": intervals[1]]
        opened.sources["Watch"]?.counted = intervals[0].sum
        opened.sources["iPhone"]?.counted = 0
        let sample = Sample(type: type, quantity: level, from: now, to: now)
        return TypeReport(
            type: type, frame: frame, intervals: intervals, opened: opened, samples: [sample])
    }
}
