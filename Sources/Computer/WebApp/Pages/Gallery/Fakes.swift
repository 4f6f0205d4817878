import Caffeine
import Foundation
import GenkiStore
import Insights
import Reports
import Walk

struct FakeCaffeine: CaffeineDiary {
    let curve: CaffeineCurve
    let now: Date
    let sleep: SleepComparison?
}

struct FakeWalk: WalkProgress {
    let record: WalkRecord
    var history: WalkHistory { WalkHistory(record) }
}

/// Made-up values for specimens.
enum Fakes {
    static let today = Day(year: 2024, month: 5, day: 15)
    static let now = Date(utcMidnightOf: today) + 15 * Seconds.perHour

    static let client = ClientRecord(
        name: "Step Report", purpose: "To chart your week.",
        granted: [.read(.stepCount), .write(.workout)])
    static let authorizationRequest = AuthorizationRequest(
        client: client.name, purpose: client.purpose, permissions: client.granted)

    /// One round of 10.5 km, walked every few weeks. Oldest first.
    static let walks = stride(from: today - 200, to: today, by: 25).map { day in
        let start = Date(utcMidnightOf: day) + 8 * Seconds.perHour
        let duration = (100 + 20 * wave(day)) * Seconds.perMinute
        let workout = Workout(
            .walking, distance: Amount(10.5, .kilometer), energy: Amount(540, .kilocalorie))
        let sample = Sample(workout, from: start, to: start + duration)
        let route = route(of: sample)
        let town = Town("Kyoto", otherNames: ["京都市"], country: "JP", position: route[0].position)
        return WorkoutEntry(
            sample, digest: RouteDigest(RouteAnalysis(route), of: .walking), town: town)
    }

    static func route(of sample: Sample) -> [RoutePoint] {
        stride(from: 0.0, through: 1, by: 1.0 / 128).map { share in
            let angle = 2 * Double.pi * share
            return RoutePoint(
                date: sample.start + share * sample.duration, latitude: 35.01 + 0.015 * sin(angle),
                longitude: 135.77 + 0.0184 * cos(angle))
        }
    }

    @MainActor static func environment(_ language: Language) -> Environment {
        Environment(
            language: language, now: now, isLive: false,
            caffeine: AnyCaffeineGauge(caffeine(cups: 2, nights: 30)),
            walk: AnyWalkProgress(walk(metersToday: 7400)))
    }

    /// A factor near 1 that rises and falls from day to day.
    static func wave(_ day: Day) -> Double {
        1 + 0.25 * sin(Double(day.number) * 0.9) + 0.2 * sin(Double(day.number) / 23)
    }

    static func frame(_ length: Timeframe.Length) -> Timeframe {
        Timeframe(length, around: today, extent: today...today)
    }

    static func walk(metersToday: Double) -> FakeWalk {
        let stride = 0.74
        var record = WalkRecord(today: today)
        record.days = (today - 400...today).map { day in
            let meters = day == today ? metersToday : 9000 * wave(day)
            return CountedDay(
                day, distance: .init(meters), steps: .init((meters / stride).rounded()))
        }
        record.routes = walks.compactMap { walk in
            let day = HealthCalendar.utc.day(of: walk.sample.start)
            return walk.digest.map {
                RecordedRoute(workout: walk.id, activity: .walking, day: day, digest: $0)
            }
        }
        record.settings.goals.first = Goals.standard
        record.rewards = [Reward("A long bath", coins: 100), Reward("A Switch", coins: 5000)]
        record.payWhatIsDue()
        return FakeWalk(record: record)
    }

    static func caffeine(cups: Int, nights: Int) -> FakeCaffeine {
        let timeBetweenCups = 50 * Seconds.perMinute
        let doses = (0..<cups).map {
            Dose(.smallCoffee, at: now - Double($0 + 1) * timeBetweenCups)
        }
        let days = today - 2 * nights..<today
        let levels = days.map { DailySeries.Point($0, $0.number.isMultiple(of: 2) ? 20 : 80) }
        let sleeps = levels.map { level in
            let hours = 7.5 - level.value / 120 + wave(level.day) - 1
            return DailySeries.Point(level.day, hours * Seconds.perHour)
        }
        return FakeCaffeine(
            curve: CaffeineCurve(doses: doses, settings: CaffeineSettings(), calendar: .utc),
            now: now,
            sleep: SleepComparison(
                threshold: 50, caffeine: DailySeries(levels), sleep: DailySeries(sleeps)))
    }

    static func night(_ day: Day) -> Night {
        var night = Night(day: day)
        night.core = 4 * Seconds.perHour * wave(day)
        night.deep = 70 * Seconds.perMinute
        night.rem = 100 * Seconds.perMinute
        night.awake = 15 * Seconds.perMinute
        night.inBed = 483 * Seconds.perMinute
        return night
    }
}
