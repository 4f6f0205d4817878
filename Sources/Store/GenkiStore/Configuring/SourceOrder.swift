import ImportSupport
import JSONText

extension HealthStore {
    /// Puts sources first, in this order. The rest follow: Watch, iPhone, other apps.
    ///
    /// An empty list undoes it.
    public func setSourceOrder(_ names: [String]) async throws {
        try await write { try $0.setSourceOrder(names) }
    }
}

extension Transaction {
    package func setSourceOrder(_ names: [String]) throws {
        try requireOwner("reorder sources")
        try rankingWillChange()
        try connection.set(.sourceOrder, to: names)
        try lookups.settingsDidChange()
    }

    /// Takes Health Connect's order for apps that the person has not placed themselves.
    func adopt(_ order: AppOrder) throws {
        let orders = [(Setting.appOrder, order.activity), (.appOrderForSleep, order.sleep)]
        for (setting, names) in orders where !names.isEmpty {
            try rankingWillChange()
            try connection.set(setting, to: names)
            try lookups.settingsDidChange()
        }
    }
}
