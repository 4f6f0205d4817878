import Foundation
import HealthCore

/// Every coin that came and went. The balance is the sum of the entries.
package struct Ledger: Equatable, Sendable {
    package struct Entry: Hashable, Sendable {
        package enum Kind: String, Sendable {
            case award, reversal, redemption
        }

        /// Zero until the entry is stored.
        package internal(set) var id: Int
        package let kind: Kind
        /// An achievement's or a reward's name.
        package let name: String
        package let day: Day
        package let coins: Int
        /// The device that paid an award or took it back; nil for this one.
        package var payer: String?
        /// Tells a redemption from an equal one.
        package var uuid: UUID?

        package init(id: Int = 0, _ kind: Kind, name: String, day: Day, coins: Int) {
            self.id = id
            self.kind = kind
            self.name = name
            self.day = day
            self.coins = coins
        }

        init(paying award: Award) {
            self.init(
                .award, name: award.achievement.name, day: award.day, coins: award.achievement.coins
            )
        }

        init(reversing entry: Entry) {
            self.init(.reversal, name: entry.name, day: entry.day, coins: -entry.coins)
        }

        package var achievement: Achievement? {
            kind == .redemption ? nil : Achievement(name: name)
        }
    }

    package private(set) var entries: [Entry] = []
    /// The awards that were paid and not taken back.
    private(set) var paid: [Award.Key: Entry] = [:]

    package init(_ entries: [Entry] = []) { append(entries) }

    /// Redemptions that were made apart could pass what a Watch's `Int` holds.
    package var balance: Int { Int(clamping: entries.map { Int64($0.coins) }.reduce(0, +)) }

    /// The entries, with the next free number for each that has none.
    package var numbered: Ledger {
        var lastID = entries.map(\.id).max() ?? 0
        var entries = entries
        for index in entries.indices where entries[index].id == 0 {
            lastID += 1
            entries[index].id = lastID
        }
        return Ledger(entries)
    }

    package func hasPaid(_ award: Award) -> Bool { paid[award.key] != nil }

    mutating func append(_ newEntries: [Entry]) {
        entries += newEntries
        for entry in newEntries {
            guard let achievement = entry.achievement else { continue }
            let key = Award(achievement, on: entry.day).key
            paid[key] = entry.kind == .award ? entry : nil
        }
    }
}
