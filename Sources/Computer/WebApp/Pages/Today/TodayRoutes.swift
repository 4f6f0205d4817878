import Credentials
import Foundation
import GenkiStore
import Insights
import Reports

extension Page {
    static var today: Page {
        Page(
            routes: [
                .view("/") { call in
                    call.environment.walk = AnyWalkProgress(try await call.walk())
                    call.environment.caffeine = AnyCaffeineGauge(try await call.caffeine())
                    let report = try await call.store.read { try TodayReport(from: $0) }
                    let stopped = try await call.devices().filter {
                        $0.hasStoppedSyncing(at: call.store.now)
                    }
                    var page = TodayPage(report: report, stoppedPhones: stopped)
                    if report == nil {
                        page.hasOnlyRecords = try await call.store.read { try $0.hasRecords() }
                    }
                    return page
                }
            ],
            specimens: [
                Specimen("today") { TodayPage(report: try Fakes.todayReport()) },
                Specimen("today-long-after") {
                    TodayPage(report: try Fakes.todayReport(daysLater: 200))
                },
                Specimen("today-phone-stopped") {
                    let phone = Token(
                        name: "iPhone", permissions: [.actAsPhone],
                        lastContact: Fakes.now - 3 * Seconds.perDay,
                        lastError: nil)
                    return TodayPage(report: try Fakes.todayReport(), stoppedPhones: [phone])
                },
                Specimen("today-empty") { TodayPage(report: nil) },
            ])
    }
}

extension Fakes {
    static func todayReport(daysLater: Int = 0) throws -> TodayReport? {
        try TodayReport(
            pins: [DailyMeasure(.restingHeartRate), .sleep, .steps],
            from: FakeMeasures(today: today + daysLater))
    }
}
