import Foundation
import HealthCore
import Walk

/// The file `walk.json`. These names are its format.
struct WalkState: Codable, Equatable, Sendable {
    private var settings = StoredWalkSettings(WalkSettings())
    private var ledger: [StoredEntry] = []
    /// Coins, by name.
    private var rewards: [String: Int] = [:]
    var zones = ZoneHistory()

    func added(to measured: WalkRecord) throws -> WalkRecord {
        var record = measured
        record.settings = try settings.settings()
        record.ledger = Ledger(try ledger.map { try $0.entry() })
        record.rewards = rewards.map { Reward($0.key, coins: $0.value) }
        record.rewards.sort { ($0.coins, $0.name) < ($1.coins, $1.name) }
        return record
    }

    mutating func keep(_ record: WalkRecord) {
        settings = StoredWalkSettings(record.settings)
        ledger = record.ledger.numbered.entries.map(StoredEntry.init)
        rewards = Dictionary(record.rewards.map { ($0.name, $0.coins) }) { _, later in later }
    }
}

/// The time zones that the device has been in.
struct ZoneHistory: Codable, Equatable, Sendable {
    private var first: String?
    /// By the day from which each holds.
    private var later: [String: String] = [:]

    /// A new zone holds from the next day, so that today's distance stays today's.
    mutating func calendar(noting zone: TimeZone, at now: Date) -> HealthCalendar {
        first = first ?? zone.identifier
        let latest = later.max { $0.key < $1.key }
        if (latest?.value ?? first) != zone.identifier {
            let tomorrow = (calendar.day(of: now) + 1).description
            later = later.filter { $0.key < tomorrow }
            later[tomorrow] = zone.identifier
        }
        return calendar
    }

    private var calendar: HealthCalendar {
        var calendar = HealthCalendar(timeZone: first.flatMap(TimeZone.init(identifier:)) ?? .gmt)
        for (text, name) in later {
            guard let day = Day(text) else { continue }
            calendar.changes[day] = TimeZone(identifier: name)
        }
        return calendar
    }
}
