import DemoData
import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Makes up another store's changes, in which every value is as odd as a store will take.
struct OddHistory {
    private static let sampleCount = 48
    private static let values: [Double] = [
        0, 1, -1, 0.5, 70, 9000, .leastNonzeroMagnitude, -1e-300, 1e19, -1e19, 1e100, -1e100,
    ]
    /// Only a sample's own value has a limit.
    private static let figures = values + [1e308, -1e308]
    private static let durations: [Double] = [0, 0.001, 60, 3600, 86_400, 40 * 86_400]
    private static let recentMoments = [
        "2024-06-01T02:00:00Z", "2024-05-31T15:00:00Z", "2024-05-31T00:00:00Z",
        "2024-05-30T14:59:59.9999Z",
    ]
    private static let farMoments = ["0001-01-03T00:00:00Z", "9999-11-01T00:00:00Z"]
    /// These lie just outside the calendar, so only a date inside a sample can have them.
    private static let impossibleMoments = [
        "0001-01-01T00:00:00+18:00", "9999-12-31T23:59:59-18:00",
    ]
    private static let zones = ["UTC", "America/New_York", "+18:00", "-18:00"]
    private static let names = ["Watch", "iPhone", "", "\u{0}\u{1B}[2J", "{9}`", "é", "e\u{301}"]
    private static let types: [SampleType] = [
        .stepCount, .distanceWalkingRunning, .walkingStepLength, .height, .dietaryCaffeine,
        .heartRate, .environmentalAudioExposure, .sleepAnalysis, .bloodPressure, .workout,
        .electrocardiogram, .audiogram, .stateOfMind, .medicationDose, ClinicalRecord.Kind.lab.type,
        .menstrualFlow,
    ]
    /// A factor of 1e243 with no dimension. With it, a value that is allowed becomes infinite.
    private static let vastFactor = "Ts^9/fs^9"

    private var generator: SeededGenerator

    init(seed: Int) { generator = SeededGenerator(seed: seed) }

    mutating func changesFile() -> String {
        var records = [header()]
        for number in 0..<Self.sampleCount {
            records.append(sample(of: Self.types[number % Self.types.count], tag: number))
        }
        records += [rings(), characteristic(), ["complete": true]]
        return records.map { $0.text + "\n" }.joined()
    }

    private mutating func header() -> JSON {
        let zoneChanges: JSON = ["2024-05-31": any(Self.zones), "2024-06-01": any(Self.zones)]
        return [
            "format": "genki-changes", "version": 1, "timeZone": any(Self.zones),
            "zoneChanges": zoneChanges,
        ]
    }

    private mutating func sample(of type: SampleType, tag: Int) -> JSON {
        let isFarOff = Int.random(in: 0..<8, using: &generator) == 0
        let start = any(isFarOff ? Self.farMoments : Self.recentMoments).json.date ?? .distantPast
        let bookkeeping: JSON = [
            "uuid": SampleKey(type: type, start: start, tag: Int64(tag)).uuid.text,
            "state": "live", "generation": 0, "origin": any(Series.Origin.allCases).rawValue,
        ]
        let common: JSON = [
            "type": type.identifier, "start": start, "end": start + any(Self.durations),
            "source": name(), "created": moment(), "metadata": metadata(),
        ]
        return bookkeeping.appending(common).appending(content(of: type))
    }

    private mutating func content(of type: SampleType) -> JSON {
        switch type.kind {
        case .quantity:
            let unit = type.canonicalUnit?.symbol ?? "count"
            let heartbeats = list { [$0.figure(), $0.figure()].json }
            return summary(with: ["min", "max"]).appending([
                "value": any(Self.values), "unit": any([unit, "(\(unit))*\(Self.vastFactor)"]),
                "heartbeats": heartbeats,
            ])
        case .category:
            let stages = CategoryValues.SleepAnalysis.allCases.map { "\($0)" }
            return summary(with: stages + ["inBedSpan"]).appending([
                "value": any([0, 1, 2, 3, -1, 1 << 31, 1 << 62])
            ])
        case .correlation:
            let heartRate = SampleType.heartRate.identifier
            return [
                "members": list { ["type": heartRate, "start": $0.moment(), "value": $0.figure()] }
            ]
        case .workout:
            let parts = list { $0.workout().appending(["start": $0.moment(), "end": $0.moment()]) }
            return [
                "workout": workout().appending(["parts": parts]), "route": route(),
                "delivery": delivery(),
            ]
        case .record:
            let bytes = (0..<any([0, 3, 4, 4001])).map { _ in any([UInt8(0), 0x7F, 0x80, 0xFF]) }
            let isClinical = SampleType.clinicalRecords.contains(type)
            return [
                "record": isClinical ? clinicalRecord() : otherRecord(),
                "attachment": Data(bytes).base64EncodedString(),
            ]
        }
    }

    /// It has the keys of an ECG, an audiogram, a state of mind and a dose.
    private mutating func otherRecord() -> JSON {
        let points = list { history in
            let threshold: JSON = [
                "level": history.any([-100, 200]), "upperBound": history.figure(),
            ]
            return ["frequency": history.any([1, 500, 100_000]), "left": threshold]
        }
        return [
            "classification": name(), "sampleRate": any([50, 512.5, 20_000]), "points": points,
            "averageHeartRate": figure(), "valence": any([-1, 0, 1]), "labels": [name()],
            "name": name(), "status": any(["taken", name()]), "amount": figure(),
            "scheduled": moment(),
        ]
    }

    private mutating func clinicalRecord() -> JSON {
        let resource: JSON = [
            "type": name(), "id": name(), "issued": moment(), "version": figure(),
        ]
        return result().appending([
            "code": "1-1", "date": any([nil, nil, "2024-05-31", "0001", name()]),
            "components": list { $0.result() }, "resource": resource,
            "fingerprint": any([0, 1e15]),
        ])
    }

    private mutating func result() -> JSON {
        [
            "name": name(), "value": figure(), "low": figure(), "high": figure(),
            "unit": any(["g", "kg", "g*\(Self.vastFactor)", name()]),
        ]
    }

    private mutating func summary(with keys: [String]) -> JSON {
        let figures = keys.map { JSON.Member($0, figure().json) }
        return ["summary": flag(), "figures": JSON.object(figures), "delivery": delivery()]
    }

    private mutating func delivery() -> JSON {
        ["mayBeCut": flag(), "mayGrow": flag(), "stepsAlone": flag(), "includesRides": flag()]
    }

    private mutating func workout() -> JSON {
        let events = list {
            [
                "kind": $0.any(["pause", "resume", ""]), "date": $0.moment(),
                "duration": $0.figure(),
            ]
        }
        let statistics = list { ["type": $0.name(), "unit": $0.name(), "sum": $0.figure()] }
        let times = list { ["min": $0.figure(), "max": $0.figure(), "duration": $0.figure()] }
        let zones: JSON = ["type": name(), "times": times]
        return [
            "activity": any(["walking", "cycling", name()]), "duration": figure(),
            "distance": figure(), "energy": figure(), "routePoints": any([3, -3000, 1 << 62]),
            "events": events, "statistics": statistics, "zones": [zones],
        ]
    }

    private mutating func route() -> String {
        let positions: [Double] = [0, 0.001, 90, -180, 9e11]
        let points = (0..<6).map { _ in
            var point = RoutePoint(
                date: moment().json.date ?? .distantPast, latitude: any(positions),
                longitude: any(positions), altitude: any(positions))
            point.heartRate = any(positions)
            return point
        }
        return Data(RouteCoding.encode(points)).base64EncodedString()
    }

    private mutating func metadata() -> JSON {
        let values: [JSON] = [
            name().json, figure().json, ["date": moment()], ["value": figure(), "unit": name()],
        ]
        return ["HKFoodType": any(values), "HKTimeZone": any(values), "HKWasUserEntered": flag()]
    }

    private mutating func rings() -> JSON {
        var rings: JSON = ["date": "2024-05-31"]
        for key in ["activeEnergy", "moveTime", "exerciseTime", "standHours"] {
            rings[key] = figure().json
            rings[key + "Goal"] = figure().json
        }
        return ["fact": "ring", "key": "2024-05-31", "dated": figure(), "text": rings.text]
    }

    private mutating func characteristic() -> JSON {
        let key = any(["DateOfBirth", name()])
        return ["fact": "characteristic", "key": key, "dated": figure(), "text": name()]
    }

    // MARK: - Choosing

    private mutating func any<Choice>(_ choices: [Choice]) -> Choice {
        choices[Int.random(in: choices.indices, using: &generator)]
    }

    private mutating func flag() -> Bool { any([false, true]) }
    private mutating func figure() -> Double { any(Self.figures) }
    private mutating func name() -> String { any(Self.names) }

    private mutating func moment() -> String {
        any(Self.recentMoments + Self.farMoments + Self.impossibleMoments)
    }

    private mutating func list(of make: (inout OddHistory) -> JSON) -> JSON {
        .array([make(&self), make(&self)])
    }
}
