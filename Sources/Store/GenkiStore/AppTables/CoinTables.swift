import HealthCore

/// A row of the table `ledger`. Walk gives it its meaning.
package struct LedgerRow: Sendable {
    package let id: Int
    package let kind: String
    package let name: String
    package let day: Day
    package let coins: Int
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
        try connection.all("SELECT id, kind, name, day, coins FROM ledger ORDER BY id") { row in
            LedgerRow(
                id: row.integer(0), kind: row.text(1), name: row.text(2),
                day: Day(number: row.integer(3)), coins: row.integer(4))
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
    package func appendLedgerRow(kind: String, name: String, day: Day, coins: Int) throws {
        try connection.execute(
            """
            INSERT INTO ledger (at, kind, name, day, coins)
            VALUES (\(now.seconds), \(kind), \(name), \(day.number), \(coins))
            """)
    }

    package func replaceRewardRows(with rewards: [RewardRow]) throws {
        try connection.execute("DELETE FROM reward")
        for reward in rewards {
            try connection.execute("INSERT INTO reward VALUES (\(reward.name), \(reward.coins))")
        }
    }
}
