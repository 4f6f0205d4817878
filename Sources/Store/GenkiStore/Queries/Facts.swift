import Foundation
import HealthCore
import JSONText
import Wording

/// A day's rings or a characteristic, in the version of one date.
struct Fact {
    static let ring = "ring"
    static let characteristic = "characteristic"

    let kind: String
    let key: String
    let dated: Double
    /// Empty for a characteristic that was cleared.
    let value: String
}

extension HealthStore {
    /// The activity rings of the days that have them.
    public func activitySummaries(on days: ClosedRange<Day>) async throws -> [ActivitySummary] {
        try await read { try $0.activitySummaries(on: days) }
    }

    /// The rings now, and again whenever they change.
    public func liveActivitySummaries(on days: ClosedRange<Day>) -> Live<[ActivitySummary]> {
        live { try $0.activitySummaries(on: days) }
    }

    /// The person's characteristics that are set and that the reader may see.
    public func characteristics() async throws -> [Characteristic: String] {
        try await read { try $0.characteristics() }
    }

    /// The characteristics now, and again whenever they change.
    public func liveCharacteristics() -> Live<[Characteristic: String]> {
        live { try $0.characteristics() }
    }

    /// Sets a characteristic, or clears it with nil. As in HealthKit, only the person can.
    public func set(_ characteristic: Characteristic, to value: String?) async throws {
        try await write { try $0.set(characteristic, to: value) }
    }
}

extension Snapshot {
    /// - Parameter days: Nil for all.
    package func activitySummaries(on days: ClosedRange<Day>?) throws -> [ActivitySummary] {
        guard try allows(.readActivitySummaries) else { return [] }
        let range: SQL =
            days.map {
                "key BETWEEN \($0.lowerBound.description) AND \(min($0.upperBound, Day(year: 9999, month: 12, day: 31)).description)"
            } ?? "1"
        return try facts(Fact.ring, where: range).compactMap {
            (try? JSON(parsing: $0.value.utf8)).flatMap(ActivitySummary.init)
        }
    }

    package func characteristics() throws -> [Characteristic: String] {
        let all = try facts(Fact.characteristic, where: "1").filter { !$0.value.isEmpty }.map {
            (Characteristic(name: $0.key), $0.value)
        }
        return Dictionary(
            uniqueKeysWithValues: try all.filter { try allows(.read(characteristic: $0.0)) })
    }

    /// The version that holds for each key.
    func facts(_ kind: String, where condition: SQL) throws -> [Fact] {
        var facts: [Fact] = []
        try connection.forEach(
            "SELECT key, dated, value FROM fact WHERE kind = \(kind) AND \(condition) ORDER BY key, dated DESC, value DESC"
        ) { row in
            if facts.last?.key != row.text(0) {
                facts.append(
                    Fact(kind: kind, key: row.text(0), dated: row.real(1), value: row.text(2)))
            }
        }
        return facts
    }
}

extension Transaction {
    package func set(_ characteristic: Characteristic, to value: String?) throws {
        try requireOwner("set characteristics")
        let known = characteristic.knownValues
        if let value, characteristic == .dateOfBirth ? Day(value) == nil : !known.contains(value) {
            let forms =
                characteristic == .dateOfBirth
                ? "a date like 1990-01-31" : "one of \(known.joined(separator: ", "))"
            throw HealthError(
                .invalid, "\(characteristic.name.spelledOut) must be \(forms), not “\(value)”.")
        }
        let latest =
            try facts(Fact.characteristic, where: "key = \(characteristic.name)").first?.dated
            ?? -.infinity
        try put(
            Fact(
                kind: Fact.characteristic, key: characteristic.name,
                dated: max(now.seconds, latest + 1),
                value: value ?? ""))
    }

    func put(_ fact: Fact) throws {
        try connection.execute(
            "REPLACE INTO fact VALUES (\(fact.kind), \(fact.key), \(try batch()), \(fact.dated), \(fact.value))"
        )
    }
}
