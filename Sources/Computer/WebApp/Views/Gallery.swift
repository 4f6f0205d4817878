import Caffeine
import Credentials
import Foundation
import GenkiStore
import Preferences
import Walk
import Wording

/// Every view in each of its states, from fakes. It touches no store.
@MainActor
struct Gallery {
    private struct FakeCaffeine: CaffeineDiary {
        let curve: CaffeineCurve
        let now: Date
        var sleep: SleepComparison?
    }

    private struct FakeWalk: WalkProgress {
        let record: WalkRecord
        var history: WalkHistory { WalkHistory(record) }
    }

    private static let today = Day(year: 2024, month: 5, day: 15)
    private static let now = Date(utcMidnightOf: today) + 15 * 3600

    static func environment(_ language: Language) -> Environment {
        Environment(
            language: language, now: now, isLive: false,
            caffeine: AnyCaffeineGauge(caffeine(cups: 2, nights: 30)),
            walk: AnyWalkProgress(walk(today: 7400)))
    }

    static var specimens: [(name: String, page: () -> Markup)] {
        let (month, week) = (frame(.month), frame(.week))
        let pages: [(String, () -> any View)] = [
            ("today", { TodayPage(facts: TodayData(hasData: true, lastNight: night(today))) }),
            ("today-no-sleep", { TodayPage(facts: TodayData(hasData: true)) }),
            ("today-empty", { TodayPage(facts: TodayData(hasData: false)) }),
            (
                "importing",
                {
                    Layout(title: say("Import"), section: .today) {
                        Parts.heading(say("Import"))
                        ImportCard(isFirst: true, progress: 0.6)
                    }
                }
            ),
            ("walk", { WalkPage(model: walk(today: 7400), walks: []) }),
            ("walk-goal-reached", { WalkPage(model: walk(today: 11_200), walks: []) }),
            (
                "walk-empty",
                { WalkPage(model: FakeWalk(record: WalkRecord(today: today)), walks: []) }
            ),
            (
                "workout",
                {
                    WorkoutPage(
                        facts: WorkoutData(
                            sample: workout, analysis: RouteAnalysis([]),
                            heartRates: (0..<40).map {
                                (now + Double($0) * 60, 110 + 9 * sin(Double($0) / 3))
                            }))
                }
            ),
            (
                "workouts",
                { WorkoutsPage(listing: WorkoutList(workouts: [workout], hasOlder: true)) }
            ),
            (
                "workouts-empty",
                { WorkoutsPage(listing: WorkoutList(workouts: [], hasOlder: false)) }
            ),
            ("caffeine", { CaffeinePage(model: caffeine(cups: 2, nights: 30)) }),
            ("caffeine-high", { CaffeinePage(model: caffeine(cups: 7, nights: 4)) }),
            ("caffeine-empty", { CaffeinePage(model: caffeine(cups: 0, nights: 0)) }),
            (
                "health",
                {
                    HealthPage(
                        listing: TypeList(entries: [
                            (
                                TypeInventory(type: .bodyMass, count: 412, first: now, last: now),
                                "62.5 kg"
                            )
                        ]))
                }
            ), ("health-empty", { HealthPage(listing: TypeList(entries: [])) }),
            ("type-total", { TypePage(facts: typeData(.stepCount, "count", level: 9000)) }),
            ("type-readings", { TypePage(facts: typeData(.heartRate, "count/min", level: 70)) }),
            (
                "type-empty",
                {
                    TypePage(
                        facts: TypeData(type: .headache, frame: week, intervals: [], samples: []))
                }
            ),
            (
                "sleep",
                {
                    SleepPage(
                        facts: SleepData(frame: week, nights: week.days.dropFirst().map(night)))
                }
            ),
            ("sleep-empty", { SleepPage(facts: SleepData(frame: week, nights: [])) }),
            (
                "rings",
                {
                    RingsPage(
                        facts: RingData(frame: month, summaries: month.days.prefix(15).map(rings)))
                }
            ),
            ("rings-empty", { RingsPage(facts: RingData(frame: month, summaries: [])) }),
            (
                "settings",
                {
                    SettingsPage(
                        facts: SettingsData(
                            goal: 10_000, preferences: Preferences(), sources: sources,
                            clients: [client],
                            signInAddress: "http://genki.example/"))
                }
            ),
            (
                "settings-empty",
                {
                    SettingsPage(
                        facts: SettingsData(
                            goal: 10_000, preferences: Preferences(), sources: [], clients: []))
                }
            ),
            (
                "phone",
                {
                    PhonePage(
                        facts: PhoneData(
                            origin: "http://genki.example", isReachable: true, devices: [device],
                            newToken: "example"))
                }
            ),
            (
                "phone-empty",
                {
                    PhonePage(
                        facts: PhoneData(
                            origin: "http://localhost", isReachable: false, devices: []))
                }
            ), ("setup", { SetupPage(origin: "http://genki.example") }),
            (
                "error",
                {
                    NoticePage(
                        title: say("That did not work"), advice: "The store is read-only.",
                        section: .today)
                }
            ),
        ]
        let framed = dialogs.map { dialog in
            (
                "dialog-" + dialog().kind,
                {
                    Layout(title: dialog().title, section: .today) {
                        Parts.heading(dialog().title)
                        dialog()
                    } as any View
                }
            )
        }
        return (pages + framed).map { name, view in (name, { view().body }) }
    }

    @HTML static var index: Markup {
        Layout(title: "Gallery", section: .settings) {
            Parts.heading("Gallery")
            Tag.section.class("card wide")() {
                Tag.ul.rows {
                    for specimen in specimens {
                        Parts.row(specimen.name, link: "/gallery/\(specimen.name)") {}
                    }
                }
            }
        }
    }

    private static var dialogs: [() -> Dialog] {
        let walked = walk(today: 11_200)
        let sheets: [any DialogSheet] = [
            Welcome(), ErrorNotice(message: "export.zip is empty."),
            Confirmation(question: "Delete this sample?", detail: "62.5 kg", verb: "Delete"),
            ImportSummary(report: ImportReport()),
            PermissionSheet(
                request: AuthorizationRequest(
                    client: client.name, purpose: client.purpose, permissions: client.granted)
            ), GoalChoice(unit: "km", usualDistance: 7400),
            GoalReached(walked.history[today], streak: 3, unit: "km"),
            CoinsEarned(
                walked.record.ledger.entries.suffix(5), balance: walked.record.ledger.balance),
            StrengthMenu.standard,
        ]
        return sheets.map { sheet in { sheet.dialog } }
    }

    private static let workout = Sample(
        Workout(.walking, distance: Amount(3.4, .kilometer), energy: Amount(180, .kilocalorie)),
        from: now,
        to: now + 2400)
    private static let sources = [
        SourceInventory(name: "Watch", kind: .watch, count: 120_000),
        SourceInventory(name: "iPhone", kind: .phone, count: 45_000),
    ]
    private static let client = ClientRecord(
        name: "Step Report", purpose: "To chart your week.",
        granted: [.read(.stepCount), .write(.workout)])

    private static var device: Token {
        var token = Token(name: "iPhone", permissions: [.writeEverything])
        (token.lastContact, token.lastError) = (now, "The upload has totals for weeks or longer.")
        return token
    }

    private static func wave(_ day: Day) -> Double {
        1 + 0.25 * sin(Double(day.number) * 0.9) + 0.2 * sin(Double(day.number) / 23)
    }
    private static func frame(_ length: Timeframe.Length) -> Timeframe {
        Timeframe(length, around: today, extent: today...today)
    }

    private static func walk(today distance: Double) -> FakeWalk {
        var record = WalkRecord(today: today)
        record.days = (today - 400...today).map { day in
            let meters = day == today ? distance : 9000 * wave(day)
            return CountedDay(day, distance: .init(meters), steps: .init((meters / 0.74).rounded()))
        }
        (record.settings.goals.first, record.rewards) = (
            Goals.standard, [Reward("A long bath", coins: 100), Reward("A Switch", coins: 5000)]
        )
        record.settle()
        return FakeWalk(record: record)
    }

    private static func caffeine(cups: Int, nights: Int) -> FakeCaffeine {
        let doses = (0..<cups).map { Dose(Drink.standard[0], at: now - Double($0 + 1) * 3000) }
        func group(_ hours: Double) -> SleepComparison.Group {
            .init((0..<nights).map { hours * 3600 * (0.7 + 0.3 * wave(today - $0)) })
        }
        return FakeCaffeine(
            curve: CaffeineCurve(doses: doses, settings: CaffeineSettings(), calendar: .utc),
            now: now,
            sleep: SleepComparison(threshold: 50, low: group(7.4), high: group(6.9)))
    }

    private static func night(_ day: Day) -> Night {
        var night = Night(day: day)
        (night.core, night.deep, night.rem, night.awake, night.inBed) = (
            14_400 * wave(day), 4200, 6000, 900, 29_000
        )
        return night
    }

    private static func rings(_ day: Day) -> ActivitySummary {
        var summary = ActivitySummary(day: day)
        (summary.activeEnergy, summary.exerciseTime, summary.standHours) = (
            .init(value: 400 * wave(day), goal: 450), .init(value: 22 * wave(day + 1), goal: 30),
            .init(value: 10, goal: 12)
        )
        return summary
    }

    /// The fourth day has no data, to show a gap.
    private static func typeData(_ type: SampleType, _ unit: HealthUnit, level: Double) -> TypeData
    {
        let intervals = frame(.week).days.enumerated().map { index, day in
            var tally = Tally(total: (level * wave(day)).rounded(), measured: 1)
            tally.weight = 1
            (tally.minimum, tally.maximum, tally.latest) = (
                tally.sum * 0.7, tally.sum * 1.6, tally.sum
            )
            return Statistics(
                span: HealthCalendar.utc.span(of: day), unit: unit, tally: index == 3 ? nil : tally,
                style: type.aggregation ?? .cumulative)
        }
        var opened = intervals[0]
        opened.sources = ["Watch": intervals[0], "iPhone": intervals[1]]
        opened.sources["Watch"]?.counted = intervals[0].sum
        opened.sources["iPhone"]?.counted = 0
        return TypeData(
            type: type, frame: frame(.week), intervals: intervals, opened: opened,
            samples: [Sample(type: type, quantity: Quantity(level, unit), from: now, to: now)])
    }
}
