import JSONText

/// A key of the table `setting`. Its value is JSON, unless it is said to be plain text.
struct Setting: Sendable {
    let key: String

    init(_ key: String) {
        self.key = key
    }

    /// Plain text that tells this store's anchors from another's.
    static let identity = Setting("identity")
    /// Plain text: the number of the latest batch of changes.
    static let lastBatch = Setting("batch")
    /// Plain text that changes whenever what `LookupTables` caches does.
    static let cacheStamp = Setting("stamp")
    /// Plain text: the name of the time zone.
    static let timeZone = Setting("timeZone")
    /// Names of time zones by the day from which they hold.
    static let zoneChanges = Setting("zoneChanges")
    /// A `CalendarChooser`.
    static let calendarChooser = Setting("zoneChooser")
    /// The names of the sources that the person put first.
    static let sourceOrder = Setting("sourceOrder")
    /// Health Connect's own orders, from its latest export.
    static let appOrder = Setting("appOrder")
    static let appOrderForSleep = Setting("appOrderForSleep")
    /// The symbols of the units that the person chose, by the type's identifier.
    static let units = Setting("units")
    /// The latest of `Transaction.nextArrivalStamp()`.
    static let lastArrivalStamp = Setting("arrival")
    /// Whether any client was ever answered here, which tells a store in use from a new one.
    static let hasHadClients = Setting("hadClients")
    /// What `Snapshot.recounts()` gives.
    static let recounts = Setting("recounts")
}

extension Connection {
    /// Null for a setting that was never set.
    func json(_ setting: Setting) throws -> JSON {
        try first(select(setting)) { try $0.json(0) } ?? .null
    }

    func set(_ setting: Setting, to value: some JSONRepresentable) throws {
        try set(setting, toText: value.json.text)
    }

    func text(_ setting: Setting) throws -> String? {
        try first(select(setting)) { $0.text(0) }
    }

    func set(_ setting: Setting, toText text: String) throws {
        try execute("REPLACE INTO setting VALUES (\(setting.key), \(text))")
    }

    private func select(_ setting: Setting) -> SQL {
        "SELECT value FROM setting WHERE key = \(setting.key)"
    }
}
