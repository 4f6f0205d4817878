import Caffeine
import Foundation
import GenkiStore
import HealthJSON
import JSONText

/// Serves Caffeine from the store's `dietaryCaffeine` samples.
package struct StoreCaffeineLog: CaffeineLog {
    private static let undoDepth = 20
    private let store: HealthStore

    package init(_ store: HealthStore) { self.store = store }

    package func curve(around date: Date) async throws -> CaffeineCurve {
        try await store.read { try $0.caffeineCurve(from: date - 31 * 86400, to: date + 2 * 86400) }
    }

    package func sleepHistory() async throws -> (curve: CaffeineCurve, nights: [Night]) {
        try await store.read { snapshot in
            let end =
                min(
                    try snapshot.extent(of: .dietaryCaffeine)?.lastEnd ?? snapshot.now, snapshot.now
                ) + 86400
            let curve = try snapshot.caffeineCurve(from: end - 373 * 86400, to: end)
            let last = curve.calendar.day(of: end)
            return (curve, try snapshot.nights(on: last - 365...last))
        }
    }

    package func replace(_ old: UUID?, with new: Dose?) async throws -> Dose? {
        try await store.write { transaction in
            let removed = try old.map { id in
                guard let dose = try transaction.dose(id) else {
                    throw HealthError(.notFound, "There is no drink \(id.text).")
                }
                try transaction.delete([id])
                return dose
            }
            let added = try new.map(transaction.save)
            let step: JSON = ["added": added?.id.text, "removed": removed?.json]
            try transaction.connection.set(
                .caffeineUndo,
                to: Array(
                    (transaction.connection.json(.caffeineUndo).elements + [step]).suffix(
                        Self.undoDepth)))
            return added
        }
    }

    package func undo() async throws -> (removed: Dose?, restored: Dose?)? {
        try await store.write { transaction in
            var steps = try transaction.connection.json(.caffeineUndo).elements
            while let step = steps.popLast() {
                let added = try step["added"].string.flatMap(UUID.init).flatMap(transaction.dose)
                // The drink has since been deleted some other way.
                if added == nil, !step["added"].isNull { continue }
                if let added { try transaction.delete([added.id]) }
                let restored = try Dose(json: step["removed"]).map(transaction.save)
                // A deleted sample never comes back, so earlier steps must now point to its stand-in.
                for index in steps.indices
                where steps[index]["added"] == step["removed"]["uuid"] && restored != nil {
                    steps[index]["added"] = restored?.id.text.json ?? .null
                }
                try transaction.connection.set(.caffeineUndo, to: steps)
                return (added, restored)
            }
            return nil
        }
    }

    package func updateSettings(
        _ change: @escaping @Sendable (inout CaffeineSettings) throws -> Void
    ) async throws {
        try await store.write { transaction in
            try transaction.requireOwner("change Caffeine's settings")
            var settings = try transaction.caffeineSettings()
            try change(&settings)
            let json: JSON = [
                "halfLife": settings.halfLifeHours, "bedtime": settings.bedtime,
                "target": settings.bedtimeTarget,
                "drinks": settings.ownDrinks.map {
                    ["name": $0.name, "milligrams": $0.milligrams] as JSON
                },
            ]
            try transaction.connection.set(.caffeine, to: json)
        }
    }

    package func updates() -> AsyncStream<Void> { store.commitsAndMinutes() }
}

extension Setting {
    fileprivate static let caffeine = Setting("caffeine")
    fileprivate static let caffeineUndo = Setting("caffeineUndo")
}

private let drinkNameKey = "HKFoodType"

extension Snapshot {
    fileprivate func caffeineSettings() throws -> CaffeineSettings {
        let json = try connection.json(.caffeine)
        var settings = CaffeineSettings()
        settings.halfLifeHours = json["halfLife"].number ?? settings.halfLifeHours
        settings.bedtime = json["bedtime"].integer ?? settings.bedtime
        settings.bedtimeTarget = json["target"].number ?? settings.bedtimeTarget
        settings.ownDrinks = json["drinks"].elements.map {
            Drink($0["name"].string ?? "", milligrams: $0["milligrams"].number ?? 0)
        }
        return settings
    }

    fileprivate func caffeineCurve(from first: Date, to last: Date) throws -> CaffeineCurve {
        let settings = try caffeineSettings()
        let span =
            min(
                first,
                last - 2 * 86400 - CaffeineCurve.relevantHalfLives * settings.halfLifeHours * 3600)..<last
        let samples = try samples(of: .dietaryCaffeine, matching: .starting(in: span))
        // One of our drinks that went through another app and came back has our sync identifier on it.
        let ownIDs = Set(
            samples.filter { $0.source == .genki }.compactMap {
                $0.metadata[MetadataKey.syncIdentifier]
            })
        let drunk = samples.filter {
            !$0.isSummary
                && ($0.source == .genki
                    || $0.metadata[MetadataKey.syncIdentifier].map(ownIDs.contains) != true)
        }
        return CaffeineCurve(
            doses: try withRemainders(
                of: samples.filter(\.isSummary), over: drunk.compactMap(Dose.init)),
            settings: settings, calendar: try calendar())
    }

    /// Adds what a phone's totals have beyond the drinks that are known one by one.
    private func withRemainders(of summaries: [Sample], over drinks: [Dose]) throws -> [Dose] {
        var doses = drinks
        for summary in summaries.sorted(by: {
            ($0.duration, $1.storedValue) < ($1.duration, $0.storedValue)
        }) {
            let known = doses.filter { (summary.start..<summary.end).contains($0.date) }.reduce(0) {
                $0 + $1.drink.milligrams
            }
            guard let total = Dose(summary)?.drink.milligrams, total > known + 0.5 else { continue }
            doses.append(
                Dose(
                    id: summary.id, Drink("", milligrams: total - known), at: summary.start,
                    source: summary.source.name, hasTime: summary.duration <= 3600))
        }
        return doses
    }

    fileprivate func dose(_ id: UUID) throws -> Dose? { try sample(id).flatMap(Dose.init) }
}

extension Transaction {
    fileprivate func save(_ dose: Dose) throws -> Dose {
        var metadata: Metadata = [
            MetadataKey.syncIdentifier: .text(UUID().text), MetadataKey.syncVersion: 1,
            MetadataKey.wasUserEntered: true,
        ]
        if !dose.drink.name.isEmpty { metadata[drinkNameKey] = .text(dose.drink.name) }
        let sample = Sample(
            .dietaryCaffeine, Amount(dose.drink.milligrams, .milligram), at: dose.date,
            metadata: metadata)
        try save([sample])
        return Dose(id: sample.id, dose.drink, at: dose.date)
    }
}

extension Dose {
    fileprivate init?(_ sample: Sample) {
        guard let milligrams = sample.amount(of: .dietaryCaffeine)?.value(in: .milligram) else {
            return nil
        }
        self.init(
            id: sample.id,
            Drink(sample.metadata[drinkNameKey]?.description ?? "", milligrams: milligrams),
            at: sample.start, source: sample.source.name)
    }

    fileprivate init?(json: JSON) {
        guard let date = json["at"].date, let milligrams = json["milligrams"].number else {
            return nil
        }
        self.init(Drink(json["name"].string ?? "", milligrams: milligrams), at: date)
    }

    fileprivate var json: JSON { json(in: .utc) }

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "uuid": id.text, "at": calendar.isoText(date), "name": drink.name,
            "milligrams": drink.milligrams,
            "source": source,
        ]
    }
}
