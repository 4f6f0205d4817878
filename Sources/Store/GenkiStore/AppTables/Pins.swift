import HealthCore

/// The measures that the person keeps on Today: types by their identifiers, derived ones by name.
extension Snapshot {
    /// Nil until the person has chosen.
    package func pins() throws -> [String]? { try value(of: .pins) }
}

extension Transaction {
    package func setPins(_ names: [String]) throws {
        try requireOwner("pin a measure")
        try set(.pins, to: names)
    }

    func removePins(_ names: [String]) throws {
        guard let pins = try pins() else { return }
        try set(.pins, to: pins.filter { !names.contains($0) })
    }
}

extension AppSetting<[String]> {
    fileprivate static let pins = AppSetting("pins")
}
