import Foundation
import HealthCore

/// A row of the table `ledger`. Walk gives it its meaning.
package struct LedgerRow: Sendable {
    package let id: Int
    package let kind: String
    package let name: String
    package let day: Day
    package let coins: Int
    package let payer: String?
    package let uuid: UUID?

    /// - Parameter id: Zero for a new row.
    package init(
        id: Int, kind: String, name: String, day: Day, coins: Int, payer: String?, uuid: UUID?
    ) {
        self.id = id
        self.kind = kind
        self.name = name
        self.day = day
        self.coins = coins
        self.payer = payer
        self.uuid = uuid
    }
}

/// A row of the table `reward`.
package struct RewardRow: Sendable {
    package let name: String
    package let coins: Int

    package init(name: String, coins: Int) {
        self.name = name
        self.coins = coins
    }
}

extension Snapshot {
    /// Oldest first.
    package func ledgerRows() throws -> [LedgerRow] {
        let select: SQL = "SELECT id, kind, name, day, coins, payer, uuid FROM ledger ORDER BY id"
        return try connection.all(select) { row in
            LedgerRow(
                id: row.integer(0), kind: row.text(1), name: row.text(2),
                day: Day(number: row.integer(3)), coins: row.integer(4), payer: row.optionalText(5),
                uuid: row.optionalText(6).flatMap(UUID.init))
        }
    }

    /// Cheapest first.
    package func rewardRows() throws -> [RewardRow] {
        try connection.all("SELECT name, coins FROM reward ORDER BY coins, name") { row in
            RewardRow(name: row.text(0), coins: row.integer(1))
        }
    }
}

extension Transaction {
    /// Adds a row, or replaces the one with its id.
    package func put(_ row: LedgerRow) throws {
        try connection.execute(
            """
            INSERT INTO ledger (id, at, kind, name, day, coins, payer, uuid)
            VALUES (nullif(\(row.id), 0), \(now.seconds), \(row.kind), \(row.name),
                \(row.day.number), \(row.coins), \(row.payer), \(row.uuid?.text))
            ON CONFLICT (id) DO UPDATE SET kind = excluded.kind, name = excluded.name,
                day = excluded.day, coins = excluded.coins, payer = excluded.payer
            """)
    }

    package func replaceRewardRows(with rewards: [RewardRow]) throws {
        try connection.execute("DELETE FROM reward")
        for reward in rewards {
            try connection.execute("INSERT INTO reward VALUES (\(reward.name), \(reward.coins))")
        }
    }
}
