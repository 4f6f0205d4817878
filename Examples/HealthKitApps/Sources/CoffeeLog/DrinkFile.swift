import Foundation

/// Keeps the drinks on disk, together with the anchor that they are current to, so that the two
/// cannot disagree.
actor DrinkFile {
    struct Contents: Codable {
        var drinks: [Drink] = []
        var anchor: Data?
    }

    private let url: URL

    init(url: URL) { self.url = url }

    func load() throws -> Contents {
        guard FileManager.default.fileExists(atPath: url.path) else { return Contents() }
        return try JSONDecoder().decode(Contents.self, from: Data(contentsOf: url))
    }

    func save(_ contents: Contents) throws {
        try JSONEncoder().encode(contents).write(to: url, options: .atomic)
    }
}
