import HealthCore

public final class HKSource: NSObject, @unchecked Sendable {
    public let name: String

    init(name: String) { self.name = name }

    public class func `default`() -> HKSource {
        HKSource(name: (HealthApp.current ?? .process).name)
    }

    /// An export names no bundles, so this is made from the name. Apps tell Apple's devices by the
    /// prefix.
    public var bundleIdentifier: String {
        if name == "Health" { return "com.apple.Health" }
        guard SourceKind(name: name, models: []) != .app else { return name }
        return "com.apple.health." + String(StableHash.of(name.utf8), radix: 16, uppercase: true)
    }

    public override var description: String { name }
    public override var hash: Int { name.hashValue }
    public override func isEqual(_ object: Any?) -> Bool { (object as? HKSource)?.name == name }
}

public let HKSourceRevisionAnyVersion = "HKSourceRevisionAnyVersion"

public final class HKSourceRevision: NSObject, @unchecked Sendable {
    public let source: HKSource
    public let version: String?
    /// The hardware version of the sample's device, such as `Watch6,2`.
    public let productType: String?

    init(source: HKSource, version: String?, productType: String?) {
        self.source = source
        self.version = version
        self.productType = productType
    }

    public convenience init(source: HKSource, version: String?) {
        self.init(source: source, version: version, productType: nil)
    }

    public override var hash: Int { source.hash }

    public override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? HKSourceRevision else { return false }
        return source == other.source && version == other.version
            && productType == other.productType
    }
}
