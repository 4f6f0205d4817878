import HealthCore
import ImportSupport
import JSONText

extension HealthStore {
    /// The unit that the person reads a type in: their choice, else their latest export's, else the
    /// customary one.
    public func preferredUnit(for type: SampleType) async throws -> HealthUnit? {
        try await read { try $0.preferredUnit(for: type) }
    }

    /// The preferred unit now, and again whenever it changes.
    public func livePreferredUnit(for type: SampleType) -> Live<HealthUnit?> {
        live { try $0.preferredUnit(for: type) }
    }

    /// Chooses the unit for a type. Nil goes back to the export's.
    public func setPreferredUnit(_ unit: HealthUnit?, for type: SampleType) async throws {
        try await write { try $0.setPreferredUnit(unit, for: type) }
    }
}

extension Snapshot {
    package func preferredUnit(for type: SampleType) throws -> HealthUnit? {
        if let chosen = try connection.json(.units)[type.identifier].string {
            return HealthUnit(chosen)
        }
        // The export's unit would tell a client that there is data it may not read.
        guard let stored = try storedType(type), try mayRead(type) else {
            return type.customaryUnit
        }
        guard let ownUnit = stored.unit else { return nil }
        return try exportedUnit(of: stored) ?? ownUnit
    }

    /// The symbols of the units that the person chose, by the type's identifier.
    package func chosenUnits() throws -> [String: String] {
        var symbols: [String: String] = [:]
        for member in try connection.json(.units).members {
            if let symbol = member.value.string { symbols[member.key] = symbol }
        }
        return symbols
    }

    /// The newest unit that an export has for a type, among those that convert to the type's own.
    private func exportedUnit(of type: StoredType) throws -> HealthUnit? {
        let select: SQL = """
            SELECT label FROM series
            WHERE type = \(type.id) AND origin = \(Series.Origin.export.rawValue)
                AND count > 0 AND scale IS NOT NULL
            ORDER BY id DESC LIMIT 1
            """
        guard let symbol = try connection.first(select, { $0.optionalText(0) }) else { return nil }
        // Apple's "Cal" is the kilocalorie, and is easily taken for the small one.
        return HealthUnit(symbol == "Cal" ? "kcal" : symbol)
    }
}

extension Transaction {
    package func setPreferredUnit(_ unit: HealthUnit?, for type: SampleType) throws {
        try requireOwner("choose units")
        guard let ownUnit = try storedType(type)?.unit ?? type.customaryUnit else {
            throw HealthError(.invalid, "\(type.name) has no unit.")
        }
        try unit?.requireConvertible(to: ownUnit)
        var symbols = try chosenUnits()
        symbols[type.identifier] = unit?.symbol
        try connection.set(.units, to: symbols)
    }
}

extension HealthUnit {
    /// Throws the error that converting a value would.
    func requireConvertible(to other: HealthUnit) throws {
        _ = try convert(1, to: other)
    }
}
