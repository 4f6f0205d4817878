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

    /// One of a device's texts, under the name that an export gives it.
    package struct Field {
        package let key: String
        package let path: WritableKeyPath<Device, String?>
    }

    package static var fields: [Field] {
        [
            Field(key: "name", path: \.name),
            Field(key: "manufacturer", path: \.manufacturer),
            Field(key: "model", path: \.model),
            Field(key: "hardware", path: \.hardware),
            Field(key: "firmware", path: \.firmware),
            Field(key: "software", path: \.software),
            Field(key: "localIdentifier", path: \.localIdentifier),
            Field(key: "UDIDeviceIdentifier", path: \.udiDeviceIdentifier),
        ]
    }
}
