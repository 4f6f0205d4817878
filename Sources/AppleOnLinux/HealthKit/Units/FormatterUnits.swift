extension HKUnit {
    private static let masses: [MassFormatter.Unit: String] = [
        .gram: "g", .kilogram: "kg", .ounce: "oz", .pound: "lb", .stone: "st",
    ]
    private static let energies: [EnergyFormatter.Unit: String] = [
        .joule: "J", .kilojoule: "kJ", .calorie: "cal", .kilocalorie: "kcal",
    ]
    private static let lengths: [LengthFormatter.Unit: String] = [
        .millimeter: "mm", .centimeter: "cm", .meter: "m", .kilometer: "km", .inch: "in",
        .foot: "ft", .yard: "yd",
        .mile: "mi",
    ]

    public convenience init(from unit: MassFormatter.Unit) { self.init(from: Self.masses[unit]!) }
    public convenience init(from unit: EnergyFormatter.Unit) {
        self.init(from: Self.energies[unit]!)
    }
    public convenience init(from unit: LengthFormatter.Unit) {
        self.init(from: Self.lengths[unit]!)
    }

    public static func massFormatterUnit(from unit: HKUnit) -> MassFormatter.Unit {
        unit.key(in: masses)
    }
    public static func energyFormatterUnit(from unit: HKUnit) -> EnergyFormatter.Unit {
        unit.key(in: energies)
    }
    public static func lengthFormatterUnit(from unit: HKUnit) -> LengthFormatter.Unit {
        unit.key(in: lengths)
    }

    private func key<Key>(in symbols: [Key: String]) -> Key {
        guard let entry = symbols.first(where: { HKUnit(from: $0.value) == self }) else {
            preconditionFailure("The formatter has no unit for \(self).")
        }
        return entry.key
    }
}
