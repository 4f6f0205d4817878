import HealthCore

/// A place in a store's history of changes. Keep its ``description``, or encode it, to go on from there later.
///
/// An anchor belongs to one store, and restoring a backup makes it invalid.
public struct Anchor: Hashable, Sendable, Codable, LosslessStringConvertible {
    let store: String
    /// Every batch before this one has been delivered.
    let batch: Int
    /// How far into the batch delivery got; nil where it is complete.
    let place: Place?

    struct Place: Hashable {
        let type: Int
        let key: Row.Key
    }

    init(store: String, batch: Int, place: Place? = nil) {
        self.store = store
        self.batch = batch
        self.place = place
    }

    /// Reads an anchor's description.
    public init?(_ description: String) {
        let parts = description.split(separator: "-", omittingEmptySubsequences: false)
        guard [2, 5].contains(parts.count), let batch = Int(parts[1]) else { return nil }
        var place: Place?
        if parts.count == 5 {
            guard let type = Int(parts[2]), let start = UInt64(parts[3], radix: 16),
                let tag = Int(parts[4], radix: 16)
            else { return nil }
            place = Place(type: type, key: Row.Key(start: Double(bitPattern: start), tag: tag))
        }
        self.init(store: String(parts[0]), batch: batch, place: place)
    }

    /// A short text that is safe in a URL or a shell.
    public var description: String {
        let detail = place.map {
            "-\($0.type)-\(String($0.key.start.bitPattern, radix: 16))-\(String($0.key.tag, radix: 16))"
        }
        return "\(store)-\(batch)\(detail ?? "")"
    }

    /// Decodes an anchor from its description.
    public init(from decoder: any Decoder) throws { try self.init(parsing: String(from: decoder)) }

    /// Encodes the anchor as its description.
    public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }

    package init(parsing text: String) throws {
        guard let anchor = Anchor(text) else {
            throw HealthError(.invalid, "“\(text)” is not an anchor.")
        }
        self = anchor
    }
}
