import Reports

extension Page {
    static var sleep: Page {
        Page(
            routes: [
                .report("/sleep") { call, snapshot in
                    let frame = try Timeframe(
                        call.request.timeframe, of: .sleepAnalysis, in: snapshot)
                    return SleepPage(
                        report: try SleepReport(on: frame.days, from: snapshot), frame: frame)
                }
            ],
            specimens: [
                Specimen("sleep") {
                    let month = Fakes.frame(.month)
                    var report = try SleepReport(on: month.days, from: FakeMeasures())
                    report.stages = Fakes.stages(to: Fakes.today)
                    return SleepPage(report: report, frame: month)
                },
                Specimen("sleep-empty") {
                    let week = Fakes.frame(.week)
                    return SleepPage(
                        report: try SleepReport(on: week.days, from: FakeMeasures.empty),
                        frame: week)
                },
            ])
    }
}
