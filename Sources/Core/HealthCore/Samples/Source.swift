/// The app or device that recorded a sample.
public struct Source: Hashable, Sendable {
    /// The name that the person sees, such as "My Apple Watch".
    public let name: String
    /// The version of the app or system.
    public let version: String?

    /// Makes a source.
    public init(_ name: String, version: String? = nil) {
        self.name = name
        self.version = version
    }

    /// Genki itself, the source of samples that name no other.
    public static let genki = Source("Genki")
}

/// What sort of thing a source is, which sets its place in the default order.
@nonexhaustive
public enum SourceKind: String, Sendable, CaseIterable {
    /// An Apple Watch.
    case watch
    /// An iPhone.
    case phone
    /// Anything else.
    case app

    /// The device models on a source's samples tell its kind; where there are none, its name must.
    package init(name: String, models: some Collection<String>) {
        if models.contains("Watch") {
            self = .watch
        } else if models.contains("iPhone") {
            self = .phone
        } else {
            self = name.contains("Watch") ? .watch : name.contains("iPhone") ? .phone : .app
        }
    }
}

/// The order in which sources win where their samples overlap.
package struct SourceRanking: Sendable, Equatable {
    /// Best first.
    package let names: [String]
    package let kinds: [String: SourceKind]
    private let places: [String: Int32]

    /// - Parameter preferred: Sources that the person put first. The rest follow by kind, then by name.
    package init(kinds: [String: SourceKind], preferred: [String] = []) {
        func order(_ name: String) -> (Int, Int) {
            (
                preferred.firstIndex(of: name) ?? .max,
                SourceKind.allCases.firstIndex { $0 == kinds[name] } ?? .max
            )
        }
        self.kinds = kinds
        names = kinds.keys.map { (name: $0, order: order($0)) }
            .sorted {
                $0.order != $1.order
                    ? $0.order < $1.order : $0.name.utf8.lexicographicallyPrecedes($1.name.utf8)
            }
            .map(\.name)
        places = Dictionary(uniqueKeysWithValues: zip(names, 0...))
    }

    package func place(of name: String) -> Int32 { places[name] ?? Int32(names.count) }
}
