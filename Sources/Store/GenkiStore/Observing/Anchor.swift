import HealthCore

/// A place in a store's history of changes.
///
/// Keep its ``description``, or encode it, to go on from there later. An anchor belongs to one
/// store, and restoring a backup makes it invalid.
public struct Anchor: Hashable, Sendable, Codable, LosslessStringConvertible {
    /// The last row that was delivered, within a batch.
    struct Position: Hashable {
        let typeID: Int
        let key: SampleRow.Key
    }

    /// The store's `Setting.identity`.
    package let store: String
    /// Every batch before this one has been delivered.
    let batch: Int
    /// How far into the batch delivery got; nil where it is complete.
    let position: Position?

    var lastWholeBatch: Int { position == nil ? batch : batch - 1 }

    init(store: String, batch: Int, position: Position? = nil) {
        self.store = store
        self.batch = batch
        self.position = position
    }

    /// Reads an anchor's description.
    public init?(_ description: String) {
        var fields = description.split(separator: "-", omittingEmptySubsequences: false)[...]
        guard let store = fields.popFirst(), let batch = Int(fields.popFirst() ?? "") else {
            return nil
        }
        if fields.isEmpty {
            self.init(store: String(store), batch: batch)
        } else {
            guard let position = Position(fields: Array(fields)) else { return nil }
            self.init(store: String(store), batch: batch, position: position)
        }
    }

    /// A short text that is safe in a URL or a shell.
    public var description: String {
        let fields = [store, String(batch)] + (position?.fields ?? [])
        return fields.joined(separator: "-")
    }

    /// Decodes an anchor from its description.
    public init(from decoder: any Decoder) throws {
        try self.init(parsing: String(from: decoder))
    }

    /// Encodes the anchor as its description.
    public func encode(to encoder: any Encoder) throws {
        try description.encode(to: encoder)
    }

    package init(parsing text: String) throws {
        guard let anchor = Anchor(text) else {
            throw HealthError(.invalid, "“\(text)” is not an anchor.")
        }
        self = anchor
    }
}

extension Anchor.Position {
    /// The start is written as its bits, so that it is exact and has no minus sign.
    fileprivate var fields: [String] {
        [String(typeID), String(key.start.bitPattern, radix: 16), String(key.tag, radix: 16)]
    }

    fileprivate init?(fields: [Substring]) {
        guard fields.count == 3,
            let typeID = Int(fields[0]),
            let startBits = UInt64(fields[1], radix: 16),
            let tag = Int(fields[2], radix: 16)
        else { return nil }
        let key = SampleRow.Key(start: Double(bitPattern: startBits), tag: tag)
        self.init(typeID: typeID, key: key)
    }
}
