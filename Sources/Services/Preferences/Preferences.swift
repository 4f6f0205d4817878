import Foundation
import GenkiStore
import HealthJSON
import JSONText

/// The web app's settings.
package struct Preferences: Equatable, Sendable {
    package static let languages = ["auto", "en", "ja"]
    private static let setting = Setting("web")

    package private(set) var language = "auto"
    /// A tile server's address with `{z}`, `{x}` and `{y}` in it. While it is nil, maps ask nobody for anything.
    package private(set) var tiles: String?

    package private(set) var wasWelcomed = false

    package init() {}

    package init(_ snapshot: Snapshot) throws {
        let json = try snapshot.connection.json(Self.setting)
        (language, tiles, wasWelcomed) = (
            json["language"].string ?? "auto", json["tiles"].string, json["welcomed"].bool == true
        )
    }

    /// The scheme, host and port of the tile server.
    package var tileOrigin: String? { tiles.flatMap(Self.origin) }

    package static func set(language: String, in transaction: Transaction) throws {
        guard languages.contains(language) else {
            throw HealthError(
                .invalid, "The language must be one of \(languages.joined(separator: ", ")).")
        }
        try set("language", to: .string(language), in: transaction)
    }

    package static func set(tiles: String, in transaction: Transaction) throws {
        let isOff = tiles.isEmpty || tiles == "off"
        guard
            isOff || (origin(of: tiles) != nil && ["{z}", "{x}", "{y}"].allSatisfy(tiles.contains))
        else {
            throw HealthError(
                .invalid,
                "Write the tile server like https://tile.openstreetmap.org/{z}/{x}/{y}.png, or `off`."
            )
        }
        try set("tiles", to: isOff ? .null : .string(tiles), in: transaction)
    }

    @Sendable package static func noteWelcome(in transaction: Transaction) throws {
        try set("welcomed", to: .bool(true), in: transaction)
    }

    private static func set(_ key: String, to value: JSON, in transaction: Transaction) throws {
        var json = try transaction.connection.json(setting)
        json[key] = value
        try transaction.connection.set(setting, to: json)
    }

    /// The origin goes into a security header, so it may have only a host's letters.
    private static func origin(of address: String) -> String? {
        let parts = address.split(separator: "/", omittingEmptySubsequences: false)
        guard parts.count > 3, ["http:", "https:"].contains(parts[0]), parts[1].isEmpty,
            !parts[2].isEmpty,
            parts[2].allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || ".-:".contains($0)) }
            )
        else { return nil }
        return "\(parts[0])//\(parts[2])"
    }
}

extension Transaction {
    /// Sets the units of everything that people measure in two ways. `export` goes back to the phone's.
    package func setUnits(system: String) throws {
        let pairs: [(HealthUnit, HealthUnit)] = [
            ("km", "mi"), ("cm", "in"), ("kg", "lb"), ("degC", "degF"), ("km/hr", "mi/hr"),
            ("mL", "fl_oz_us"),
        ]
        guard ["metric", "imperial", "export"].contains(system) else {
            throw HealthError(.invalid, "Units are metric, imperial or export.")
        }
        for type in SampleType.all {
            guard let (metric, imperial) = pairs.first(where: { $0.0 == type.customaryUnit }) else {
                continue
            }
            try setPreferredUnit(
                system == "export" ? nil : system == "metric" ? metric : imperial, for: type)
        }
    }

    /// Sets the home zone, or with a day the zone from that day on. No zone removes that day's change.
    package func setTimeZone(_ zone: TimeZone?, from day: Day?) throws {
        var calendar = try calendar()
        if let day { calendar.changes[day] = zone } else if let zone { calendar.timeZone = zone }
        try setCalendar(calendar)
    }
}
