import Reports

extension Page {
    static var sleep: Page {
        Page(
            routes: [
                .view("/sleep") { call in
                    let report = try await call.store.read {
                        try SleepReport(call.request.timeframe, from: $0)
                    }
                    return SleepPage(report: report)
                }
            ],
            specimens: [
                Specimen("sleep") {
                    let week = Fakes.frame(.week)
                    return SleepPage(
                        report: SleepReport(
                            frame: week, nights: week.days.dropFirst().map(Fakes.night)))
                },
                Specimen("sleep-empty") {
                    SleepPage(report: SleepReport(frame: Fakes.frame(.week), nights: []))
                },
            ])
    }
}
