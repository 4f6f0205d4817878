import GenkiStore

/// The web app's settings.
package struct WebPreferences: Equatable, Sendable {
    private static let automaticLanguage = "auto"
    private static let languages = [automaticLanguage, "en", "ja"]
    private static let longestStoreName = 60

    package private(set) var language = automaticLanguage
    /// While this is nil, maps ask nobody for anything.
    package private(set) var tiles: TileServer?
    /// Whose store this is.
    package private(set) var storeName: String?
    package var wasWelcomed = false

    package init() {}

    package mutating func setLanguage(_ code: String) throws {
        guard Self.languages.contains(code) else {
            let choices = Self.languages.joined(separator: ", ")
            throw HealthError(.invalid, "The language must be one of \(choices).")
        }
        language = code
    }

    /// - Parameter address: Empty or `off` for none.
    package mutating func setTiles(_ address: String) throws {
        let isOff = address.isEmpty || address == "off"
        tiles = isOff ? nil : try TileServer(address)
    }

    /// - Parameter text: Empty or `none` for no name.
    package mutating func setStoreName(_ text: String) throws {
        let name = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        guard name.count <= Self.longestStoreName else {
            throw HealthError(
                .invalid, "A store's name has at most \(Self.longestStoreName) letters.")
        }
        storeName = name.isEmpty || name == "none" ? nil : name
    }

    fileprivate init(_ stored: StoredPreferences) {
        language = stored.language ?? Self.automaticLanguage
        tiles = stored.tiles.flatMap { try? TileServer($0) }
        storeName = stored.name
        wasWelcomed = stored.welcomed ?? false
    }
}

/// These names are part of the store's format.
private struct StoredPreferences: Codable {
    static let setting = AppSetting<StoredPreferences>("web")

    var language: String?
    var tiles: String?
    var welcomed: Bool?
    var name: String?
}

extension Snapshot {
    package func webPreferences() throws -> WebPreferences {
        WebPreferences(try value(of: StoredPreferences.setting) ?? StoredPreferences())
    }
}

extension Transaction {
    package func updateWebPreferences(_ change: (inout WebPreferences) throws -> Void) throws {
        var preferences = try webPreferences()
        try change(&preferences)
        let stored = StoredPreferences(
            language: preferences.language, tiles: preferences.tiles?.address,
            welcomed: preferences.wasWelcomed, name: preferences.storeName)
        try set(StoredPreferences.setting, to: stored)
    }
}
