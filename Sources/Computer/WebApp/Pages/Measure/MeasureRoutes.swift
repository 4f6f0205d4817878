import GenkiStore
import HTTPServer
import Insights
import Reports

extension Page {
    static var measure: Page {
        Page(
            routes: [
                .report("/measure/{measure}") { call, snapshot in
                    let request = call.request
                    let source = try StoredMeasures(snapshot)
                    let measure = try source.measure(named: call.argument)
                    let frame = try Timeframe(request.timeframe, of: measure.type, in: snapshot)
                    let report = try MeasureReport(
                        of: measure, on: frame.days, turningPoint: request.day("since"),
                        from: source)
                    return MeasurePage(
                        report: report, frame: frame,
                        isPinned: try snapshot.pinnedMeasures().contains(measure))
                },
                .action("/pins") { call, form in
                    try await call.store.write {
                        try $0.setPinned(
                            form["pinned"] == "yes", measureNamed: form.text("measure"))
                    }
                },
            ],
            specimens: [
                Specimen("measure-level") {
                    try Fakes.page(of: DailyMeasure(.restingHeartRate), .year)
                },
                Specimen("measure-time") { try Fakes.page(of: .bedtime, .month) },
                Specimen("measure-empty") { try Fakes.page(of: .deepSleep, .week, from: .empty) },
            ])
    }
}

extension Fakes {
    fileprivate static func page(
        of measure: DailyMeasure, _ length: Timeframe.Length,
        from source: FakeMeasures = FakeMeasures()
    ) throws -> MeasurePage {
        let frame = frame(length)
        let report = try MeasureReport(
            of: measure, on: frame.days, turningPoint: today - 100, from: source)
        return MeasurePage(report: report, frame: frame)
    }
}
