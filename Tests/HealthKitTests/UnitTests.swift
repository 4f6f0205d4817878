import HealthCore
import HealthKit
import Testing

struct UnitTests {
    @Test func `units compose to the strings that HealthKit uses`() {
        let uptake = HKUnit.literUnit(with: .milli).unitDivided(
            by: HKUnit.gramUnit(with: .kilo).unitMultiplied(by: .minute()))
        #expect(perMinute.unitString == "count/min")
        #expect(
            uptake == HKUnit(from: "ml/kg*min")
                && HKQuantityType(.vo2Max).is(compatibleWith: uptake))
        #expect(
            HKUnit.meter().unitDivided(by: HKUnit.second().unitRaised(toPower: 2)).unitString
                == "m/s^2")
        #expect(HKUnit.meter().unitDivided(by: .meter()).isNull())
        #expect(HKUnit.count() != .percent())
        #expect(
            HKUnit(from: MassFormatter.Unit.stone) == .stone()
                && HKUnit.lengthFormatterUnit(from: .yard()) == .yard)
    }

    @Test func `quantities convert and compare across units`() {
        let molar = HKUnit.moleUnit(with: .milli, molarMass: HKUnitMolarMassBloodGlucose)
            .unitDivided(by: .liter())
        #expect(
            abs(
                HKQuantity(unit: molar, doubleValue: 5).doubleValue(for: HKUnit(from: "mg/dL"))
                    - 90.078) < 0.001)
        #expect(
            HKQuantity(unit: .degreeCelsius(), doubleValue: 100).doubleValue(
                for: .degreeFahrenheit()) == 212)
        #expect(
            HKQuantity(unit: .mile(), doubleValue: 1).compare(
                HKQuantity(unit: .meter(), doubleValue: 1600))
                == .orderedDescending)
    }

    @Test func `every type of the store has an object type, and unknown identifiers have none`() {
        for type in SampleType.all where type.kind != .workout && type.kind != .record {
            let found: HKObjectType? =
                HKObjectType.quantityType(forIdentifier: .init(rawValue: type.identifier))
                ?? HKObjectType.categoryType(forIdentifier: .init(rawValue: type.identifier))
                ?? HKObjectType.correlationType(forIdentifier: .init(rawValue: type.identifier))
            #expect(found.map(\.identifier) == type.identifier)
        }
        #expect(HKObjectType.quantityType(forIdentifier: .init(rawValue: "Nonsense")) == nil)
        #expect(HKCategoryValueSleepAnalysis.asleep == .asleepUnspecified)
    }

    @Test func `errors match by code and bridge to NSError`() {
        let error: any Error = HKError(.errorNoData)
        #expect(HKError.errorNoData ~= error && !(HKError.errorUserCanceled ~= error))
        #expect((error as NSError).code == 11 && (error as NSError).domain == HKErrorDomain)
    }

    @Test func `what raises an exception in HealthKit stops the program`() async {
        await #expect(processExitsWith: .failure) {
            _ = HKQuantity(unit: .meter(), doubleValue: 1).doubleValue(for: .gram())
        }
        await #expect(processExitsWith: .failure) { _ = steps(1, 2, 1) }
        await #expect(processExitsWith: .failure) {
            _ = HKStatisticsQuery(
                quantityType: pulseType, quantitySamplePredicate: nil, options: .cumulativeSum
            ) {
                _, _, _ in
            }
        }
    }

    @Test func `a unit is null where its dimensions cancel, whatever the prefixes`() {
        let ratio = HKUnit.literUnit(with: .deci).unitDivided(by: .liter())
        #expect(ratio.isNull() && HKUnit(from: ratio.unitString) == ratio)
        #expect(HKUnit(from: "count/count").isNull())
        #expect(
            [HKUnit.count(), .percent(), .appleEffortScore(), perMinute].filter { $0.isNull() }
                == [])
    }

    @Test func `every symbol and prefix that Apple lists is a unit`() {
        let prefixes = ["", "p", "n", "mc", "m", "c", "d", "da", "h", "k", "M", "G", "T"]
        let powers: [Double] = [0, -12, -9, -6, -3, -2, -1, 1, 2, 3, 6, 9, 12]
        for base in ["g", "m", "L", "l", "Pa", "s", "J", "K", "S", "mol<180.15588000005408>"] {
            for (prefix, power) in zip(prefixes, powers) {
                let size = try? HealthUnit(prefix + base).convert(1, to: HealthUnit(base))
                #expect(size.map { abs(log10($0) - power) < 1e-9 } == true, "\(prefix + base)")
            }
        }
        let others = """
            oz lb st in ft yd mi mmHg inHg cmAq atm fl_oz_us fl_oz_imp cup_us cup_imp pt_us \
            pt_imp min hr d Hz cal Cal \
            kcal degC degF dBASPL dBHL IU count % mg/dl ml/kg/min
            """
        #expect(others.split(separator: " ").filter { !HealthUnit(String($0)).isKnown } == [])
    }

    @Test func `a full stop multiplies, except in a molar mass`() {
        #expect(HKUnit(from: "m^2.s").unitRaised(toPower: 2) == HKUnit(from: "m^4*s^2"))
        #expect(HKUnit(from: "mol<1.5>.m").unitDivided(by: .meter()).unitString == "mol<1.5>")
    }
}
