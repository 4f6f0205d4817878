// Written by Tools/generate-catalog from the tables in Catalog/.

/// The dimensions that ``Amount`` and ``UnitOf`` carry at compile time.
public enum Measures {
    /// What `count` measures.
    public enum Count {}
    /// What `%` measures.
    public enum Fraction {}
    /// What `m` measures.
    public enum Length {}
    /// What `g` measures.
    public enum Mass {}
    /// What `s` measures.
    public enum Time {}
    /// What `kcal` measures.
    public enum Energy {}
    /// What `L` measures.
    public enum Volume {}
    /// What `degC` measures.
    public enum Temperature {}
    /// What `mmHg` measures.
    public enum Pressure {}
    /// What `count/min` measures.
    public enum Frequency {}
    /// What `m/s` measures.
    public enum Speed {}
    /// What `W` measures.
    public enum Power {}
    /// What `mg/dL` measures.
    public enum Concentration {}
    /// What `S` measures.
    public enum Conductance {}
    /// What `dBASPL` measures.
    public enum SoundLevel {}
    /// What `appleEffortScore` measures.
    public enum EffortScore {}
    /// What `IU` measures.
    public enum Dose {}
    /// What `L/min` measures.
    public enum Flow {}
    /// What `kcal/(kg*hr)` measures.
    public enum Intensity {}
    /// What `ml/(kg*min)` measures.
    public enum OxygenUptake {}
}

extension UnitOf where Measure == Measures.Count {
    /// `count`.
    public static let count = Self("count")
}

extension UnitOf where Measure == Measures.Fraction {
    /// `%`.
    public static let fraction = Self("%")
}

extension UnitOf where Measure == Measures.Length {
    /// `m`.
    public static let meter = Self("m")
    /// `km`.
    public static let kilometer = Self("km")
    /// `cm`.
    public static let centimeter = Self("cm")
    /// `in`.
    public static let inch = Self("in")
    /// `ft`.
    public static let foot = Self("ft")
    /// `yd`.
    public static let yard = Self("yd")
    /// `mi`.
    public static let mile = Self("mi")
}

extension UnitOf where Measure == Measures.Mass {
    /// `g`.
    public static let gram = Self("g")
    /// `kg`.
    public static let kilogram = Self("kg")
    /// `mg`.
    public static let milligram = Self("mg")
    /// `mcg`.
    public static let microgram = Self("mcg")
    /// `oz`.
    public static let ounce = Self("oz")
    /// `lb`.
    public static let pound = Self("lb")
    /// `st`.
    public static let stone = Self("st")
}

extension UnitOf where Measure == Measures.Time {
    /// `s`.
    public static let second = Self("s")
    /// `ms`.
    public static let millisecond = Self("ms")
    /// `min`.
    public static let minute = Self("min")
    /// `hr`.
    public static let hour = Self("hr")
}

extension UnitOf where Measure == Measures.Energy {
    /// `kcal`.
    public static let kilocalorie = Self("kcal")
    /// `kJ`.
    public static let kilojoule = Self("kJ")
}

extension UnitOf where Measure == Measures.Volume {
    /// `L`.
    public static let liter = Self("L")
    /// `mL`.
    public static let milliliter = Self("mL")
    /// `fl_oz_us`.
    public static let fluidOunceUS = Self("fl_oz_us")
    /// `cup_us`.
    public static let cupUS = Self("cup_us")
}

extension UnitOf where Measure == Measures.Temperature {
    /// `degC`.
    public static let celsius = Self("degC")
    /// `degF`.
    public static let fahrenheit = Self("degF")
}

extension UnitOf where Measure == Measures.Pressure {
    /// `mmHg`.
    public static let millimeterOfMercury = Self("mmHg")
    /// `kPa`.
    public static let kilopascal = Self("kPa")
}

extension UnitOf where Measure == Measures.Frequency {
    /// `count/min`.
    public static let perMinute = Self("count/min")
    /// `count/s`.
    public static let perSecond = Self("count/s")
}

extension UnitOf where Measure == Measures.Speed {
    /// `m/s`.
    public static let metersPerSecond = Self("m/s")
    /// `km/hr`.
    public static let kilometersPerHour = Self("km/hr")
    /// `mi/hr`.
    public static let milesPerHour = Self("mi/hr")
}

extension UnitOf where Measure == Measures.Power {
    /// `W`.
    public static let watt = Self("W")
}

extension UnitOf where Measure == Measures.Concentration {
    /// `mg/dL`.
    public static let milligramsPerDeciliter = Self("mg/dL")
    /// `mmol<180.15588000005408>/L`.
    public static let millimolesOfGlucosePerLiter = Self("mmol<180.15588000005408>/L")
}

extension UnitOf where Measure == Measures.Conductance {
    /// `S`.
    public static let siemens = Self("S")
    /// `mcS`.
    public static let microsiemens = Self("mcS")
}

extension UnitOf where Measure == Measures.SoundLevel {
    /// `dBASPL`.
    public static let decibel = Self("dBASPL")
}

extension UnitOf where Measure == Measures.EffortScore {
    /// `appleEffortScore`.
    public static let effortScore = Self("appleEffortScore")
}

extension UnitOf where Measure == Measures.Dose {
    /// `IU`.
    public static let internationalUnit = Self("IU")
}

extension UnitOf where Measure == Measures.Flow {
    /// `L/min`.
    public static let litersPerMinute = Self("L/min")
}

extension UnitOf where Measure == Measures.Intensity {
    /// `kcal/(kg*hr)`.
    public static let kilocaloriesPerKilogramHour = Self("kcal/(kg*hr)")
}

extension UnitOf where Measure == Measures.OxygenUptake {
    /// `ml/(kg*min)`.
    public static let millilitersPerKilogramMinute = Self("ml/(kg*min)")
}
