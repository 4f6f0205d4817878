import Foundation
import HealthCore

/// A ledger's entry, as a phone keeps it and as devices tell each other.
package struct StoredEntry: Codable, Equatable, Sendable {
    private var id: Int?
    private let kind: String
    private let name: String
    private let day: String
    private let coins: Int
    private var payer: String?
    private let uuid: UUID?

    package init(_ entry: Ledger.Entry) {
        id = entry.id
        kind = entry.kind.rawValue
        name = entry.name
        day = entry.day.description
        coins = entry.coins
        payer = entry.payer
        uuid = entry.uuid
    }

    /// Numbers are each device's own, and "this device" needs its name elsewhere.
    init(_ entry: Ledger.Entry, sentBy device: String) {
        self.init(entry)
        id = nil
        payer = entry.kind == .redemption ? nil : entry.payer ?? device
    }

    package func entry() throws -> Ledger.Entry {
        guard let kind = Ledger.Entry.Kind(rawValue: kind), let day = Day(day) else {
            throw Choices.unreadable
        }
        var entry = Ledger.Entry(id: id ?? 0, kind, name: name, day: day, coins: coins)
        entry.payer = payer
        entry.uuid = uuid
        return entry
    }
}

/// Ledgers merge as sets, so devices that meet in any order end with the same coins.
///
/// An award's entries are a chain of payments and reversals by turns, and the longer chain is the
/// later. Redemptions all stand, also where two were made apart and overdraw together.
extension Ledger {
    private static let mostEntries = 100_000

    /// - Parameter device: The name of this one.
    mutating func merge(_ theirs: [Entry], on device: String) throws {
        var merged = entries
        let ownPlaces = Dictionary(grouping: entries.indices) { entries[$0].awardKey }
        let theirChains = Dictionary(grouping: theirs, by: \.awardKey)
        var seenKeys: Set<Award.Key> = []
        var seenUUIDs = Set(entries.map(\.uuid))

        for entry in theirs {
            if entry.kind == .redemption {
                try entry.validateRedemption()
                if seenUUIDs.insert(entry.uuid).inserted {
                    merged.append(entry.taken(as: 0, on: device))
                }
            }
            guard let key = entry.awardKey, seenKeys.insert(key).inserted,
                let chain = theirChains[key]
            else { continue }
            try Self.validate(chain)
            let places = ownPlaces[key] ?? []
            guard
                Self.rank(of: chain, on: device)
                    > Self.rank(of: places.map { entries[$0] }, on: device)
            else { continue }
            for (place, link) in zip(places, chain) {
                merged[place] = link.taken(as: entries[place].id, on: device)
            }
            merged += chain.dropFirst(places.count).map { $0.taken(as: 0, on: device) }
        }
        guard merged.count <= Self.mostEntries else { throw Choices.unreadable }
        self = Ledger(merged)
    }

    /// Where two devices have paid alike, their names decide who is taken to have paid.
    private static func rank(of chain: [Entry], on device: String) -> (Int, Int, String) {
        (chain.count, chain.last?.coins ?? 0, chain.last?.payer ?? device)
    }

    private static func validate(_ chain: [Entry]) throws {
        var standing: Entry?
        for entry in chain {
            let isRight =
                if let standing {
                    entry.kind == .reversal && entry.coins == -standing.coins
                } else {
                    entry.kind == .award && entry.coins > 0
                        && entry.coins <= entry.achievement?.coins ?? 0
                }
            guard isRight, entry.payer != nil else { throw Choices.unreadable }
            standing = standing == nil ? entry : nil
        }
    }
}

extension Ledger.Entry {
    /// Nil for a redemption, and for an achievement that only a later Genki knows.
    fileprivate var awardKey: Award.Key? { achievement.map { Award($0, on: day).key } }

    fileprivate func taken(as id: Int, on device: String) -> Ledger.Entry {
        var entry = self
        entry.id = id
        entry.payer = payer == device ? nil : payer
        return entry
    }

    fileprivate func validateRedemption() throws {
        guard uuid != nil, coins < 0, coins >= -Reward.allowedCoins.upperBound else {
            throw Choices.unreadable
        }
        try Reward(name, coins: -coins).validate()
    }
}
