import Foundation
import GenkiStore
import HealthJSON
import JSONText
import Preferences
import Walk

/// Serves Walk from the store, and keeps its ledger and rewards there.
package struct StoreWalkLog: WalkLog {
    private let store: HealthStore

    package init(_ store: HealthStore) { self.store = store }

    package func record() async throws -> WalkRecord {
        try await store.read { try $0.walkRecord() }
    }

    package func update<Result: Sendable>(
        _ change: @escaping @Sendable (inout WalkRecord) throws -> Result
    )
        async throws -> Result
    {
        try await store.write { transaction in
            try transaction.requireOwner("change Walk")
            let before = try transaction.walkRecord()
            var record = before
            let result = try change(&record)
            try transaction.store(record, over: before)
            return result
        }
    }

    package func updates() -> AsyncStream<Void> { store.commitsAndMinutes() }
}

extension Setting {
    fileprivate static let walk = Setting("walk")
}

extension Snapshot {
    fileprivate func walkRecord() throws -> WalkRecord {
        var record = WalkRecord(today: try today())
        record.days = try countedDays()
        // Step length's customary unit is the centimetre.
        let lengths = try dailyTallies(of: .walkingStepLength).suffix(90).map(\.tally)
        record.measuredStepLength =
            lengths.isEmpty
            ? nil : lengths.reduce(0) { $0 + $1.sum } / lengths.reduce(0) { $0 + $1.weight } / 100
        record.height = try samples(of: .height, order: .newestFirst, limit: 1).first?.amount(
            of: .height)?.value(
                in: .meter)
        record.settings = WalkSettings(json: try connection.json(.walk))
        record.ledger = Ledger(
            try connection.all("SELECT id, kind, name, day, coins FROM ledger ORDER BY id") {
                Ledger.Entry(
                    id: $0.integer(0), Ledger.Entry.Kind(rawValue: $0.text(1)) ?? .redemption,
                    name: $0.text(2),
                    day: Day(number: $0.integer(3)), coins: $0.integer(4))
            })
        record.rewards = try connection.all("SELECT name, coins FROM reward ORDER BY coins, name") {
            Reward($0.text(0), coins: $0.integer(1))
        }
        record.recounts = try recounts()
        record.unit = try distanceUnit()
        return record
    }

    private func countedDays() throws -> [CountedDay] {
        var (distances, steps) = (
            try dailyTallies(of: .distanceWalkingRunning)[...],
            try dailyTallies(of: .stepCount)[...]
        )
        let toMeters = HealthUnit("km").conversion(to: "m") ?? .identity
        var days: [CountedDay] = []
        while let day = [distances.first?.day, steps.first?.day].compactMap({ $0 }).min() {
            var counted = CountedDay(day)
            if distances.first?.day == day, let tally = distances.popFirst()?.tally {
                (counted.distance, counted.time) = (
                    CountedDay.Figure(
                        toMeters.applyAndRound(tally.sum),
                        measured: toMeters.applyAndRound(tally.measuredSum)), tally.coveredTime
                )
            }
            if steps.first?.day == day, let tally = steps.popFirst()?.tally {
                (counted.steps, counted.time) = (
                    CountedDay.Figure(tally.sum, measured: tally.measuredSum),
                    max(counted.time, tally.coveredTime)
                )
            }
            days.append(counted)
        }
        return days
    }
}

extension Transaction {
    fileprivate func store(_ record: WalkRecord, over before: WalkRecord) throws {
        if record.settings != before.settings {
            try connection.set(.walk, to: record.settings.json)
        }
        if record.rewards != before.rewards {
            try connection.execute("DELETE FROM reward")
            for reward in record.rewards {
                try connection.execute(
                    "INSERT INTO reward VALUES (\(reward.name), \(reward.coins))")
            }
        }
        for entry in record.ledger.entries.dropFirst(before.ledger.entries.count) {
            try connection.execute(
                "INSERT INTO ledger (at, kind, name, day, coins) VALUES (\(now.seconds), \(entry.kind.rawValue), \(entry.name), \(entry.day.number), \(entry.coins))"
            )
            guard entry.kind == .award, entry.achievement == .strengthMenu else { continue }
            let (menu, end) = (record.settings.menu, now.wholeSecond)
            let counts = Metadata(
                uniqueKeysWithValues: StrengthMenu.Exercise.allCases.map {
                    ($0.rawValue, .number(Double(menu[$0])))
                })
            try save([
                Sample(
                    Workout(.functionalStrengthTraining), from: end - menu.duration, to: end,
                    metadata: counts)
            ])
        }
    }
}

extension Goals {
    fileprivate var json: JSON {
        [
            "first": first,
            "changes": Dictionary(
                uniqueKeysWithValues: changes.map { ($0.key.description, $0.value) }),
        ]
    }

    fileprivate init(json: JSON) {
        self.init(first: json["first"].number)
        for change in json["changes"].members {
            try? set(change.value.number ?? 0, from: Day(change.key))
        }
    }
}

extension WalkSettings {
    fileprivate var json: JSON {
        [
            "goals": goals.json, "formerGoals": formerGoals.map(\.json),
            "menu": Dictionary(
                uniqueKeysWithValues: StrengthMenu.Exercise.allCases.map { ($0.rawValue, menu[$0]) }
            ),
            "celebrated": celebratedDay, "offered": offeredDay, "announced": announcedEntry,
            "settledRecounts": settledRecounts,
        ]
    }

    fileprivate init(json: JSON) {
        self.init()
        (goals, formerGoals) = (
            Goals(json: json["goals"]), json["formerGoals"].elements.map(Goals.init(json:))
        )
        for exercise in StrengthMenu.Exercise.allCases {
            try? menu.set(exercise, to: json["menu"][exercise.rawValue].integer ?? menu[exercise])
        }
        (celebratedDay, offeredDay) = (
            json["celebrated"].string.flatMap { Day($0) },
            json["offered"].string.flatMap { Day($0) }
        )
        (announcedEntry, settledRecounts) = (
            json["announced"].integer ?? 0, json["settledRecounts"].integer ?? 0
        )
    }
}
