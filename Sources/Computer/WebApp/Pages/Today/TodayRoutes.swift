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
                    return TodayPage(hasData: hasData, lastNight: nights.first)
                }
            ],
            specimens: [
                Specimen("today") { TodayPage(hasData: true, lastNight: Fakes.night(Fakes.today)) },
                Specimen("today-no-sleep") { TodayPage(hasData: true) },
                Specimen("today-empty") { TodayPage(hasData: false) },
            ])
    }
}
