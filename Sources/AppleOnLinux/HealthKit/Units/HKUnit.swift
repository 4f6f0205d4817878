import HealthCore

public final class HKUnit: NSObject, @unchecked Sendable {
    let stored: HealthUnit

    init(_ stored: HealthUnit) { self.stored = stored }

    public convenience init(from string: String) {
        self.init(HealthUnit(string.isEmpty ? UnitFactors.one : string))
        precondition(stored.isKnown, "“\(string)” is not a unit.")
    }

    public var unitString: String { stored.symbol == UnitFactors.one ? "" : stored.symbol }

    /// Whether all dimensions cancel out, as in `dL/L`. A count or a percentage has none, yet is a
    /// unit.
    public func isNull() -> Bool {
        stored.isConvertible(to: HealthUnit(UnitFactors.one)) && factors.powerOfScalars == 0
    }

    public func unitMultiplied(by unit: HKUnit) -> HKUnit {
        HKUnit(factors.multiplied(by: unit.factors).unit)
    }
    public func unitDivided(by unit: HKUnit) -> HKUnit { unitMultiplied(by: unit.reciprocal()) }
    public func unitRaised(toPower power: Int) -> HKUnit {
        HKUnit(factors.raised(to: power).unit)
    }
    public func reciprocal() -> HKUnit { unitRaised(toPower: -1) }

    public override var description: String { unitString }
    public override var hash: Int { stored.hashValue }

    /// A count and a percentage are of one size, but not one unit.
    public override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? HKUnit else { return false }
        return stored == other.stored && unitString.contains("%") == other.unitString.contains("%")
    }

    private var factors: UnitFactors { UnitFactors(of: stored) }
}
