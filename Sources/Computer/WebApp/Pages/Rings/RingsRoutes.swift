import HealthCore
import Reports

extension Page {
    static var rings: Page {
        Page(
            routes: [
                .view("/rings") { call in
                    let report = try await call.store.read {
                        try RingsReport(around: call.request.day("on"), from: $0)
                    }
                    return RingsPage(report: report)
                }
            ],
            specimens: [
                Specimen("rings") {
                    let daysSoFar = Fakes.today.firstOfMonth...Fakes.today
                    return RingsPage(
                        report: RingsReport(
                            frame: Fakes.frame(.month), summaries: daysSoFar.map(Fakes.rings)))
                },
                Specimen("rings-empty") {
                    RingsPage(report: RingsReport(frame: Fakes.frame(.month), summaries: []))
                },
            ])
    }
}

extension Fakes {
    fileprivate static func rings(on day: Day) -> ActivitySummary {
        var summary = ActivitySummary(day: day)
        summary.activeEnergy = .init(value: 400 * wave(day), goal: 450)
        summary.exerciseTime = .init(value: 22 * wave(day + 1), goal: 30)
        summary.standHours = .init(value: 10, goal: 12)
        return summary
    }
}
