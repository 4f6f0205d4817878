import Foundation
import HealthCore

/// A value that an app or the server keeps in the store, as JSON under a key.
///
/// What a release has written stays readable, so a field is never renamed and a new one is
/// optional.
package struct AppSetting<Value: Codable>: Sendable {
    fileprivate let key: String

    package init(_ key: String) { self.key = key }
}

/// The settings that repeat what samples say, and so go when those are erased.
package enum SettingsAboutSamples {
    package static let caffeineUndo = "caffeineUndo"

    static let keysByType: [SampleType: String] = [.dietaryCaffeine: caffeineUndo]
}

extension Snapshot {
    /// Nil where it has never been set.
    package func value<Value>(of setting: AppSetting<Value>) throws -> Value? {
        let text = try connection.first("SELECT value FROM setting WHERE key = \(setting.key)") {
            $0.text(0)
        }
        guard let text else { return nil }
        do {
            return try JSONDecoder().decode(Value.self, from: Data(text.utf8))
        } catch {
            throw HealthError(
                .storage, "The store is damaged: its setting “\(setting.key)” cannot be read.",
                remedy: .restoreBackup)
        }
    }
}

extension Transaction {
    package func set<Value>(_ setting: AppSetting<Value>, to value: Value) throws {
        let text = String(decoding: try value.sortedJSON(), as: UTF8.self)
        try connection.execute("REPLACE INTO setting VALUES (\(setting.key), \(text))")
    }
}
