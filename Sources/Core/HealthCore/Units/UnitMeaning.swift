import Foundation

/// A unit's dimension, as powers of base units, and its size in them.
struct UnitMeaning: Sendable {
    var powers: [String: Int] = [:]
    var scale = 1.0
    /// Where the unit's zero lies in the base unit. Only temperatures have one.
    var zero = 0.0

    static func unknown(_ symbol: String) -> UnitMeaning { UnitMeaning(powers: ["?" + symbol: 1]) }

    var isKnown: Bool { !powers.keys.contains { $0.hasPrefix("?") } }

    func times(_ other: UnitMeaning) -> UnitMeaning {
        UnitMeaning(
            powers: powers.merging(other.powers, uniquingKeysWith: +).filter { $0.value != 0 },
            scale: scale * other.scale)
    }

    func raised(to power: Int) -> UnitMeaning {
        UnitMeaning(
            powers: powers.mapValues { $0 * power }.filter { $0.value != 0 },
            scale: pow(scale, Double(power)))
    }

    /// The meaning of one symbol, such as `km` or `mmol<180.156>`.
    static func of(symbol: String) -> UnitMeaning {
        if let meaning = plain[symbol] ?? metric(symbol) { return meaning }
        for (prefix, factor) in prefixes where symbol.hasPrefix(prefix) {
            if let meaning = metric(String(symbol.dropFirst(prefix.count))) {
                return meaning.times(UnitMeaning(scale: factor))
            }
        }
        return .unknown(symbol)
    }

    private static func metric(_ symbol: String) -> UnitMeaning? {
        guard symbol.hasPrefix("mol<"), symbol.hasSuffix(">") else { return prefixable[symbol] }
        // Moles with a molar mass are a mass, which is how mmol/L of glucose converts to mg/dL.
        let molarMass = symbol.trimmingPrefix("mol<").dropLast()
        guard let grams = Double(molarMass), grams > 0, grams.isFinite else {
            return nil
        }
        return base("g", grams)
    }

    private static func base(_ name: String, _ scale: Double = 1, zero: Double = 0) -> UnitMeaning {
        UnitMeaning(powers: [name: 1], scale: scale, zero: zero)
    }

    private static let prefixes: KeyValuePairs<String, Double> = [
        "mc": 1e-6, "da": 10, "µ": 1e-6, "μ": 1e-6, "f": 1e-15, "p": 1e-12, "n": 1e-9, "m": 1e-3,
        "c": 1e-2,
        "d": 0.1, "h": 100, "k": 1e3, "M": 1e6, "G": 1e9, "T": 1e12,
    ]

    private static let prefixable: [String: UnitMeaning] = [
        "g": base("g"), "m": base("m"), "L": base("L"), "l": base("L"), "Pa": base("Pa"),
        "s": base("s"),
        "J": base("J"), "K": base("K"), "S": base("S"), "V": base("V"), "lx": base("lx"),
        "rad": base("rad"),
        "mol": base("mol"), "Hz": UnitMeaning(powers: ["s": -1]),
        "W": UnitMeaning(powers: ["J": 1, "s": -1]),
    ]

    private static let plain: [String: UnitMeaning] = [
        "count": UnitMeaning(), "%": UnitMeaning(),
        "oz": base("g", 28.349523125), "lb": base("g", 453.59237), "st": base("g", 6350.29318),
        "in": base("m", 0.0254), "ft": base("m", 0.3048), "yd": base("m", 0.9144),
        "mi": base("m", 1609.344),
        "fl_oz_us": base("L", 0.0295735295625), "fl_oz_imp": base("L", 0.0284130625),
        "pt_us": base("L", 0.473176473), "pt_imp": base("L", 0.56826125),
        "cup_us": base("L", 0.2365882365), "cup_imp": base("L", 0.284130625),
        "mmHg": base("Pa", 133.322387415), "inHg": base("Pa", 3386.388640341),
        "cmAq": base("Pa", 98.0665),
        "atm": base("Pa", 101_325),
        "min": base("s", Seconds.perMinute), "hr": base("s", Seconds.perHour),
        "d": base("s", Seconds.perDay),
        "cal": base("J", 4.184), "kcal": base("J", 4184), "Cal": base("J", 4184),
        "degC": base("K", zero: 273.15), "degF": base("K", 5.0 / 9, zero: 459.67 * 5 / 9),
        "deg": base("rad", .pi / 180),
        "dBASPL": base("dBASPL"), "dBHL": base("dBHL"), "IU": base("IU"), "D": base("D"),
        "pD": base("pD"),
        "appleEffortScore": base("appleEffortScore"),
    ]
}
