import Foundation
import GenkiStore
import Preferences
import Walk

/// Serves Walk from the store, and keeps its ledger and rewards there.
package struct StoreWalkLog: WalkLog {
    private let store: HealthStore

    package init(_ store: HealthStore) { self.store = store }

    package var now: Date { store.now }

    package func record() async throws -> WalkRecord {
        try await store.read { try $0.walkRecord() }
    }

    package func update<Result: Sendable>(
        _ change: @escaping @Sendable (inout WalkRecord) throws -> Result
    ) async throws -> Result {
        try await store.write { transaction in
            try transaction.requireOwner("change Walk")
            let before = try transaction.walkRecord()
            var record = before
            let result = try change(&record)
            try transaction.store(record, over: before)
            return result
        }
    }

    package func save(_ workout: Sample) async throws { try await store.save(workout) }

    package func updates() -> AsyncStream<Void> { store.commitsAndMinutes() }
}

extension WalkModel {
    /// A model that has read the store.
    /// - Parameter pays: As in ``refresh(pays:)``.
    package static func loaded(from store: HealthStore, pays: Bool = true) async throws -> WalkModel
    {
        let model = WalkModel(log: StoreWalkLog(store))
        try await model.refresh(pays: pays)
        return model
    }
}

extension Snapshot {
    fileprivate func walkRecord() throws -> WalkRecord {
        var record = WalkRecord(today: try today())
        // Daily tallies are in each type's customary unit.
        record.days = CountedDay.all(
            kilometers: try dailyTallies(of: .distanceWalkingRunning, on: record.lifetime),
            steps: try dailyTallies(of: .stepCount, on: record.lifetime))
        record.routes = try recordedRoutes(withOutlines: false)
        let stepLengths = try dailyTallies(of: .walkingStepLength, latest: Stride.recentDays)
        record.measuredStepLength = Stride.measuredLength(centimeters: stepLengths.map(\.tally))
        let height = try samples(of: .height, order: .newestFirst, limit: 1).first
        record.height = height?.amount(of: .height)?.value(in: .meter)

        record.settings = try value(of: .walk)?.settings() ?? WalkSettings()
        record.ledger = Ledger(try ledgerRows().map(Ledger.Entry.init))
        record.rewards = try rewardRows().map { Reward($0.name, coins: $0.coins) }
        record.recounts = try recounts()
        record.unit = try distanceUnit()
        return record
    }
}

extension Transaction {
    fileprivate func store(_ record: WalkRecord, over before: WalkRecord) throws {
        if record.settings != before.settings {
            try set(.walk, to: StoredWalkSettings(record.settings))
        }
        if record.rewards != before.rewards {
            try replaceRewardRows(
                with: record.rewards.map { RewardRow(name: $0.name, coins: $0.coins) })
        }
        for entry in record.newEntries(since: before) {
            try put(LedgerRow(entry))
        }
        for workout in record.newWorkouts(since: before, now: now) {
            try save([workout])
        }
    }
}

extension Ledger.Entry {
    fileprivate init(_ row: LedgerRow) {
        let kind = Kind(rawValue: row.kind) ?? .redemption
        self.init(id: row.id, kind, name: row.name, day: row.day, coins: row.coins)
        payer = row.payer
        uuid = row.uuid
    }
}

extension LedgerRow {
    fileprivate init(_ entry: Ledger.Entry) {
        self.init(
            id: entry.id, kind: entry.kind.rawValue, name: entry.name, day: entry.day,
            coins: entry.coins,
            payer: entry.payer, uuid: entry.uuid)
    }
}

extension AppSetting<StoredWalkSettings> {
    fileprivate static let walk = AppSetting("walk")
}
