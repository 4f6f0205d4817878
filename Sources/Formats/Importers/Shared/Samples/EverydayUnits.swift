import HealthCore

extension HealthUnit {
    /// The unit that an app's or a person's spelling means.
    init(everyday text: String, of type: SampleType) {
        let spelling = text.lowercased()
        if type == .bloodGlucose, spelling == "mmol/l" {
            self = UnitOf.millimolesOfGlucosePerLiter.erased
        } else {
            self.init(Self.everydaySymbols[spelling] ?? text)
        }
    }

    /// The type's unit that a spelling unknown to HealthKit can only mean, such as "Kg" or "lbs".
    init?(misspelled text: String, of type: SampleType) {
        guard let customary = type.customaryUnit, !HealthUnit(text).isKnown else { return nil }
        let spelling = text.lowercased()
        // "CAL" may be "cal" or "Cal", which is a thousand of them.
        guard spelling != "cal" else { return nil }

        let isCustomary = spelling == customary.symbol.lowercased()
        self = isCustomary ? customary : HealthUnit(everyday: spelling, of: type)
        guard isConvertible(to: customary) else { return nil }
    }

    /// What a phone app's number is multiplied by. Apps write 97 for 97%, and HealthKit 0.97.
    var everydayScale: Double { symbol == "%" ? 0.01 : 1 }

    private static let everydaySymbols = [
        "": "count", "steps": "count", "bpm": "count/min", "spm": "count/min", "rpm": "count/min",
        "lbs": "lb", "km/h": "km/hr", "kmph": "km/hr", "mph": "mi/hr", "sec": "s", "°c": "degC",
        "ºc": "degC", "°f": "degF", "ºf": "degF", "kj": "kJ", "kcal": "kcal",

        // Health Auto Export translates the units of its tables.
        "pasos": "count", "cuenta": "count", "contagem": "count", "步": "count", "计数": "count",
        "次": "count", "cuenta/min": "count/min", "contagem/min": "count/min", "次/分": "count/min",
        "毫秒": "ms", "分钟": "min", "分鐘": "min", "小时": "hr", "千克": "kg", "克": "g", "微克": "mcg",
        "瓦特": "W", "米/秒": "m/s", "公里/小时": "km/hr",
    ]
}
