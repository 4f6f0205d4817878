import Credentials
import Foundation
import GenkiStore

extension Page {
    static var today: Page {
        Page(
            routes: [
                .view("/") { call in
                    call.environment.walk = AnyWalkProgress(try await call.walk())
                    call.environment.caffeine = AnyCaffeineGauge(try await call.caffeine())
                    let today = call.environment.today
                    let hasData = try await call.store.read { try !$0.sources().isEmpty }
                    let nights = try await call.store.read { try $0.nights(on: today...today) }
                    let stopped = try await call.devices().filter {
                        $0.hasStoppedSyncing(at: call.store.now)
                    }
                    return TodayPage(
                        hasData: hasData, lastNight: nights.first, stoppedPhones: stopped)
                }
            ],
            specimens: [
                Specimen("today") { TodayPage(hasData: true, lastNight: Fakes.night(Fakes.today)) },
                Specimen("today-no-sleep") { TodayPage(hasData: true) },
                Specimen("today-phone-stopped") {
                    let phone = Token(
                        name: "iPhone", permissions: [.actAsPhone],
                        lastContact: Fakes.now - 3 * Seconds.perDay,
                        lastError: nil)
                    return TodayPage(hasData: true, stoppedPhones: [phone])
                },
                Specimen("today-empty") { TodayPage(hasData: false) },
            ])
    }
}
