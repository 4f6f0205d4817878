import Fixtures
import Foundation
import HealthCore
import HealthJSON
import JSONText
import Testing
import Wording

struct UnitTests {
    @Test(arguments: [
        (628.0, "m", 686.789151, "yd"), (98.6, "degF", 37, "degC"), (1, "Cal", 4.184, "kJ"),
        (1, "count/s", 60, "count/min"), (40, "mL/min·kg", 40, "ml/(kg*min)"),
        (1, "kcal/hr·kg", 1.162222, "W/kg"),
        (5.5, "mmol<180.15588000005408>/L", 99.085734, "mg/dL"),
        (1500, "mcg", 1.5, "mg"), (1, "m/s^2", 3600, "m/min^2"),
    ])
    func `units convert`(value: Double, from: String, expected: Double, to: String) throws {
        #expect(isNear(try HealthUnit(from).convert(value, to: HealthUnit(to)), expected))
    }

    @Test func `metres in kilograms is an error`() {
        #expect(throws: HealthError(.incompatibleUnits, "m cannot be converted to kg.")) {
            try Quantity(1, "m").value(in: "kg")
        }
    }

    @Test func `an unknown unit converts only to itself`() throws {
        #expect(try HealthUnit("zorb/min").convert(60, to: "zorb/s") == 1)
        #expect(
            !HealthUnit("zorb").isKnown && !HealthUnit("zorb").isConvertible(to: "count")
                && !HealthUnit("m/(").isKnown)
    }

    @Test func `amounts compare across units`() {
        #expect(
            Amount(1, .kilometer) == Amount(1000, .meter)
                && Amount(1, .mile) > Amount(1.6, .kilometer))
        #expect(Amount(0.096, .gram).value(in: .milligram) == 96)
    }
}

struct TypeTests {
    @Test func `every quantity type has units that Genki knows and that agree`() {
        let quantities = SampleType.all.filter { $0.identifier.hasPrefix("HKQuantity") }
        #expect(quantities.count >= 120)
        #expect(WorkoutActivity.all.count >= 84)
        for type in quantities {
            #expect(
                type.canonicalUnit.map {
                    $0.isKnown && type.customaryUnit?.isConvertible(to: $0) == true
                } == true,
                "\(type)")
        }
    }

    @Test(arguments: ["steps", "STEPCOUNT", "hkquantitytypeidentifierstepcount"])
    func `a type has several names`(name: String) throws {
        #expect(try SampleType.named(name) == .stepCount)
    }

    @Test func `a wrong name gets a suggestion`() {
        #expect(
            #expect(throws: HealthError.self) { try SampleType.named("hartRate") }?.description
                .contains("heartRate")
                == true)
    }

    @Test func `the old name of unspecified sleep is the same value`() {
        #expect(
            SampleType.sleepAnalysis.categoryValue(named: "HKCategoryValueSleepAnalysisAsleep").name
                == "asleepUnspecified")
    }

    @Test(arguments: ["0001-02-01", "1969-12-31 23:59:59.5", "2024-05-01", "9999-01-01"])
    func `a UUID gives back its type and start`(moment: String) throws {
        let key = try #require(SampleKey(Sample(.stepCount, 1, at: at(moment)).id))
        #expect(
            key.typeHash == SampleKey.hash(of: .stepCount)
                && Double(key.second) == at(moment).wholeSecond.seconds)
    }
}

struct JSONTests {
    @Test(arguments: 1...5) func `JSON reads back the same through any window`(size: Int) throws {
        let json: JSON = ["a\n\"": [1.5, -2e-9, 3e20], "😀\u{1}": ["b": true, "c": nil] as JSON]
        let bytes = Array(json.text.utf8)
        var reader = JSONReader { Array(bytes.dropFirst($0).prefix(size)) }
        #expect(try reader.value() == json)
    }

    @Test(arguments: [
        "{\"a\":}", "[1,", "\"\\x\"", "nan", "[1] 2", String(repeating: "[", count: 100_000),
    ])
    func `bad JSON is an error`(text: String) {
        #expect(throws: JSONSyntaxError.self) { try JSON(parsing: text.utf8) }
    }
}
