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
        } else if name.contains("Watch") {
            self = .watch
        } else if name.contains("iPhone") {
            self = .phone
        } else {
            self = .app
        }
    }
}
