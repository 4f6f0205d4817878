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

    /// What a phone app's number is multiplied by. Apps write 97 for 97%, and HealthKit 0.97.
    var everydayScale: Double { symbol == "%" ? 0.01 : 1 }

    private static let everydaySymbols = [
        "": "count",
        "steps": "count",
        "bpm": "count/min",
        "spm": "count/min",
        "rpm": "count/min",
        "lbs": "lb",
        "km/h": "km/hr",
        "kmph": "km/hr",
        "mph": "mi/hr",
        "°c": "degC",
        "°f": "degF",
        "kj": "kJ",
        "kcal": "kcal",
    ]
}
