/// The hardware that measured a sample.
public struct Device: Hashable, Sendable {
    /// Such as "Apple Watch".
    public var name: String?
    /// Such as "Apple Inc.".
    public var manufacturer: String?
    /// Such as "Watch". The models "Watch" and "iPhone" raise a source's rank.
    public var model: String?
    /// Such as "Watch6,2".
    public var hardware: String?
    /// The firmware's version.
    public var firmware: String?
    /// The software's version.
    public var software: String?
    /// What the recording app calls this one device.
    public var localIdentifier: String?
    /// The device's part of its FDA Unique Device Identifier.
    public var udiDeviceIdentifier: String?

    /// Makes a device.
    public init(
        name: String? = nil, manufacturer: String? = nil, model: String? = nil,
        hardware: String? = nil,
        software: String? = nil
    ) {
        self.name = name
        self.manufacturer = manufacturer
        self.model = model
        self.hardware = hardware
        self.software = software
    }

    /// Each field under the name that an export gives it.
    package static var fields: [(key: String, path: WritableKeyPath<Device, String?>)] {
        [
            ("name", \.name), ("manufacturer", \.manufacturer), ("model", \.model),
            ("hardware", \.hardware),
            ("firmware", \.firmware), ("software", \.software),
            ("localIdentifier", \.localIdentifier),
            ("UDIDeviceIdentifier", \.udiDeviceIdentifier),
        ]
    }
}
