import GenkiStore

/// A place in one store's history of changes.
public final class HKQueryAnchor: NSObject, NSSecureCoding, @unchecked Sendable {
    private static let codingKey = "anchor"
    /// Empty for the beginning.
    private let text: String

    init(_ anchor: Anchor) { text = anchor.description }

    /// Only 0, the beginning, has a meaning. A query fails with any other number.
    public init(fromValue value: Int) { text = value == 0 ? "" : String(value) }

    public init?(coder: NSCoder) {
        guard let text = coder.decodeObject(of: NSString.self, forKey: Self.codingKey) else {
            return nil
        }
        self.text = text as String
    }

    public static var supportsSecureCoding: Bool { true }
    public func encode(with coder: NSCoder) {
        coder.encode(NSString(string: text), forKey: Self.codingKey)
    }

    public override var description: String { text }
    public override var hash: Int { text.hashValue }
    public override func isEqual(_ object: Any?) -> Bool {
        (object as? HKQueryAnchor)?.text == text
    }

    func stored() throws -> Anchor? { text.isEmpty ? nil : try Anchor(parsing: text) }
}
