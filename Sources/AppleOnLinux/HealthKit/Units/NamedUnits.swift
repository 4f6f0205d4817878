public let HKUnitMolarMassBloodGlucose = 180.15588000005408

public enum HKMetricPrefix: Int, Sendable {
    case none, pico, nano, micro, milli, centi, deci, deca, hecto, kilo, mega, giga, tera, femto

    private var symbol: String {
        switch self {
        case .none: ""
        case .pico: "p"
        case .nano: "n"
        case .micro: "mc"
        case .milli: "m"
        case .centi: "c"
        case .deci: "d"
        case .deca: "da"
        case .hecto: "h"
        case .kilo: "k"
        case .mega: "M"
        case .giga: "G"
        case .tera: "T"
        case .femto: "f"
        }
    }

    fileprivate func unit(_ baseSymbol: String) -> HKUnit { HKUnit(from: symbol + baseSymbol) }
}

extension HKUnit {
    public static func moleUnit(with prefix: HKMetricPrefix, molarMass: Double) -> HKUnit {
        prefix.unit("mol<\(molarMass)>")
    }

    public static func moleUnit(withMolarMass molarMass: Double) -> HKUnit {
        moleUnit(with: .none, molarMass: molarMass)
    }

    public static func gramUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("g") }
    public static func meterUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("m") }
    public static func literUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("L") }
    public static func pascalUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("Pa") }
    public static func secondUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("s") }
    public static func jouleUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("J") }
    public static func siemenUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("S") }
    public static func hertzUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("Hz") }
    public static func voltUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("V") }
    public static func wattUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("W") }
    public static func radianAngleUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("rad") }
    public static func luxUnit(with prefix: HKMetricPrefix) -> HKUnit { prefix.unit("lx") }

    public static func gram() -> HKUnit { HKUnit(from: "g") }
    public static func meter() -> HKUnit { HKUnit(from: "m") }
    public static func liter() -> HKUnit { HKUnit(from: "L") }
    public static func pascal() -> HKUnit { HKUnit(from: "Pa") }
    public static func second() -> HKUnit { HKUnit(from: "s") }
    public static func joule() -> HKUnit { HKUnit(from: "J") }
    public static func siemen() -> HKUnit { HKUnit(from: "S") }
    public static func hertz() -> HKUnit { HKUnit(from: "Hz") }
    public static func volt() -> HKUnit { HKUnit(from: "V") }
    public static func watt() -> HKUnit { HKUnit(from: "W") }
    public static func radianAngle() -> HKUnit { HKUnit(from: "rad") }
    public static func lux() -> HKUnit { HKUnit(from: "lx") }
    public static func ounce() -> HKUnit { HKUnit(from: "oz") }
    public static func pound() -> HKUnit { HKUnit(from: "lb") }
    public static func stone() -> HKUnit { HKUnit(from: "st") }
    public static func inch() -> HKUnit { HKUnit(from: "in") }
    public static func foot() -> HKUnit { HKUnit(from: "ft") }
    public static func yard() -> HKUnit { HKUnit(from: "yd") }
    public static func mile() -> HKUnit { HKUnit(from: "mi") }
    public static func fluidOunceUS() -> HKUnit { HKUnit(from: "fl_oz_us") }
    public static func fluidOunceImperial() -> HKUnit { HKUnit(from: "fl_oz_imp") }
    public static func pintUS() -> HKUnit { HKUnit(from: "pt_us") }
    public static func pintImperial() -> HKUnit { HKUnit(from: "pt_imp") }
    public static func cupUS() -> HKUnit { HKUnit(from: "cup_us") }
    public static func cupImperial() -> HKUnit { HKUnit(from: "cup_imp") }
    public static func millimeterOfMercury() -> HKUnit { HKUnit(from: "mmHg") }
    public static func centimeterOfWater() -> HKUnit { HKUnit(from: "cmAq") }
    public static func atmosphere() -> HKUnit { HKUnit(from: "atm") }
    public static func inchesOfMercury() -> HKUnit { HKUnit(from: "inHg") }
    public static func decibelAWeightedSoundPressureLevel() -> HKUnit { HKUnit(from: "dBASPL") }
    public static func decibelHearingLevel() -> HKUnit { HKUnit(from: "dBHL") }
    public static func minute() -> HKUnit { HKUnit(from: "min") }
    public static func hour() -> HKUnit { HKUnit(from: "hr") }
    public static func day() -> HKUnit { HKUnit(from: "d") }
    public static func kilocalorie() -> HKUnit { HKUnit(from: "kcal") }
    public static func smallCalorie() -> HKUnit { HKUnit(from: "cal") }
    public static func largeCalorie() -> HKUnit { HKUnit(from: "Cal") }
    public static func calorie() -> HKUnit { HKUnit(from: "cal") }
    public static func degreeCelsius() -> HKUnit { HKUnit(from: "degC") }
    public static func degreeFahrenheit() -> HKUnit { HKUnit(from: "degF") }
    public static func kelvin() -> HKUnit { HKUnit(from: "K") }
    public static func internationalUnit() -> HKUnit { HKUnit(from: "IU") }
    public static func count() -> HKUnit { HKUnit(from: "count") }
    public static func percent() -> HKUnit { HKUnit(from: "%") }
    public static func diopter() -> HKUnit { HKUnit(from: "D") }
    public static func prismDiopter() -> HKUnit { HKUnit(from: "pD") }
    public static func degreeAngle() -> HKUnit { HKUnit(from: "deg") }
    public static func appleEffortScore() -> HKUnit { HKUnit(from: "appleEffortScore") }
}
