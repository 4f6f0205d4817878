import HealthCore

public let HKDevicePropertyKeyName = "HKDevicePropertyName"
public let HKDevicePropertyKeyManufacturer = "HKDevicePropertyManufacturer"
public let HKDevicePropertyKeyModel = "HKDevicePropertyModel"
public let HKDevicePropertyKeyHardwareVersion = "HKDevicePropertyHardwareVersion"
public let HKDevicePropertyKeyFirmwareVersion = "HKDevicePropertyFirmwareVersion"
public let HKDevicePropertyKeySoftwareVersion = "HKDevicePropertySoftwareVersion"
public let HKDevicePropertyKeyLocalIdentifier = "HKDevicePropertyLocalIdentifier"
public let HKDevicePropertyKeyUDIDeviceIdentifier = "HKDevicePropertyUDIDeviceIdentifier"

public final class HKDevice: NSObject, @unchecked Sendable {
    let stored: Device

    init(_ stored: Device) { self.stored = stored }

    public convenience init(
        name: String?, manufacturer: String?, model: String?, hardwareVersion: String?,
        firmwareVersion: String?,
        softwareVersion: String?, localIdentifier: String?, udiDeviceIdentifier: String?
    ) {
        var device = Device(
            name: name, manufacturer: manufacturer, model: model, hardware: hardwareVersion,
            software: softwareVersion)
        device.firmware = firmwareVersion
        device.localIdentifier = localIdentifier
        device.udiDeviceIdentifier = udiDeviceIdentifier
        self.init(device)
    }

    /// This computer.
    public class func local() -> HKDevice {
        HKDevice(
            Device(
                name: "Computer", model: "Linux",
                software: ProcessInfo.processInfo.operatingSystemVersionString))
    }

    public var name: String? { stored.name }
    public var manufacturer: String? { stored.manufacturer }
    public var model: String? { stored.model }
    public var hardwareVersion: String? { stored.hardware }
    public var firmwareVersion: String? { stored.firmware }
    public var softwareVersion: String? { stored.software }
    public var localIdentifier: String? { stored.localIdentifier }
    public var udiDeviceIdentifier: String? { stored.udiDeviceIdentifier }

    public override var hash: Int { stored.hashValue }
    public override func isEqual(_ object: Any?) -> Bool { (object as? HKDevice)?.stored == stored }

    static func property(forKey key: String) -> (@Sendable (Device) -> String?)? {
        switch key {
        case HKDevicePropertyKeyName: return \.name
        case HKDevicePropertyKeyManufacturer: return \.manufacturer
        case HKDevicePropertyKeyModel: return \.model
        case HKDevicePropertyKeyHardwareVersion: return \.hardware
        case HKDevicePropertyKeyFirmwareVersion: return \.firmware
        case HKDevicePropertyKeySoftwareVersion: return \.software
        case HKDevicePropertyKeyLocalIdentifier: return \.localIdentifier
        case HKDevicePropertyKeyUDIDeviceIdentifier: return \.udiDeviceIdentifier
        default: return nil
        }
    }
}
