import Fixtures
import Foundation
import GenkiImport
import ImportSupport
import Testing

private let span = #"startDate="2024-05-01 10:00:00 +0900" endDate="2024-05-01 10:30:00 +0900""#
private let goodRecord = Record(5, "08:00", "08:01").xml()

/// A file with one good entry and one bad.
private struct BadFile: Sendable, CustomTestStringConvertible {
    let testDescription: String
    let text: String
    let line: Int
    let cause: String

    init(_ name: String, line: Int, cause: String, _ text: String) {
        testDescription = name
        self.text = text
        self.line = line
        self.cause = cause
    }
}

private let badFiles = [
    BadFile(
        "CSV", line: 2, cause: "its value is negative",
        "type,start,value\nsteps,2024-05-01 09:00,-5000\nsteps,2024-05-01 08:00,5\n"),
    BadFile(
        "JSON Lines", line: 1, cause: "its value is negative",
        """
        {"type": "steps", "start": "2024-05-01 09:00", "value": -5000}
        {"type": "steps", "start": "2024-05-01 08:00", "value": 5}
        """),
    BadFile(
        "a Shortcut's samples", line: 2, cause: "its value is negative",
        """
        {"samples": [{"type": "steps", "start": "2024-05-01 08:00", "value": 5},
                     {"type": "steps", "start": "2024-05-01 09:00", "value": -5000}]}
        """),
    BadFile(
        "Health Auto Export's workouts", line: 2, cause: "duration, distance or energy",
        """
        {"workouts": [{"name": "Walk", "start": "2024-05-01 08:00", "end": "2024-05-01 09:00"},
          {"name": "Run", "start": "2024-05-01 10:00", "end": "2024-05-01 11:00", "duration": -1}]}
        """),
    BadFile(
        "Health Connect's totals", line: 2, cause: "for more than a day",
        """
        {"steps": [{"count": 5, "start_time": "2024-05-01 08:00", "end_time": "2024-05-01 09:00"},
                   {"count": 9, "start_time": "2024-05-02 00:00", "end_time": "2024-05-04 00:00"}]}
        """),
    BadFile(
        "an export's records", line: 4, cause: "its value is negative",
        export(body: Record(-5000, "10:00", "10:01").xml() + goodRecord)),
    BadFile(
        "an export's records with children", line: 4, cause: "more than 200 years",
        export(
            body: """
                \(Record(1, "1700-01-01 10:00", "10:01").xml().dropLast(2))>
                <MetadataEntry key="a" value="b"/>
                </Record>\(goodRecord)
                """)),
    BadFile(
        "an export's workouts", line: 4, cause: "duration, distance or energy",
        export(
            body: """
                <Workout workoutActivityType="HKWorkoutActivityTypeWalking" sourceName="W" \
                totalDistance="-3" totalDistanceUnit="km" \(span)/>\(goodRecord)
                """)),
]

struct ValidationTests {
    let store: HealthStore

    init() throws { store = try .test() }

    @Test(arguments: badFiles)
    private func `a bad entry is skipped, counted and reported, and loses no other`(file: BadFile)
        async throws
    {
        let report = try await store.importing(file.text)
        #expect(report.added + report.workouts == 1)
        #expect(report.skipped == 1)
        let warning = try #require(report.warnings.first)
        #expect(warning.hasPrefix("test file, line \(file.line): skipped"))
        #expect(warning.contains(file.cause))
    }

    @Test(arguments: zip([-300, 300], [20, -20]))
    func `a device's negative figure is left out of its workout`(seconds: Int, calories: Int)
        async throws
    {
        let report = try await store.importing(
            """
            <TrainingCenterDatabase><Activity Sport="Biking">
            <Lap StartTime="2024-05-01T01:00:00Z"><TotalTimeSeconds>\(seconds)</TotalTimeSeconds>
            <Calories>\(calories)</Calories></Lap></Activity></TrainingCenterDatabase>
            """)
        #expect(report.workouts == 1)
        #expect(report.warnings.first?.contains("is negative, and was left out") == true)
        let workout = try #require(await store.samples(of: .workout).first?.workout)
        #expect(workout.energy == (calories < 0 ? nil : Amount(20, .kilocalorie)))
    }

    @Test func `a reading may be negative`() async throws {
        let table = "type,start,value,unit\nwaterTemperature,2024-05-01 09:00,-1.5,degC\n"
        #expect(try await store.importing(table).added == 1)
    }

    @Test func `a sink refuses a bad sample from whoever has it`() {
        let spool = Spool(in: NSTemporaryDirectory())
        #expect(throws: SampleFault.endsBeforeStart) {
            try spool.append(steps(5, "10:00", "09:00"), origin: .export)
        }
    }

    @Test(arguments: [
        ("bodyMass", "Kg", "kg"), ("bodyMass", "LBS", "lb"), ("stepCount", "Steps", "count"),
        ("stepCount", "COUNT", "count"), ("heartRate", "BPM", "count/min"),
        ("dietaryCaffeine", "MG", "mg"), ("bloodPressureSystolic", "mmhg", "mmHg"),
        ("activeEnergyBurned", "CAL", "CAL"), ("bodyMass", "Steps", "Steps"),
    ])
    func `a unit as people spell it is read where it can mean only one thing`(
        type: String, spelling: String, symbol: String
    ) async throws {
        let rows = (1...2).map { "\(type),2024-05-0\($0) 09:00,70,\(spelling)\n" }
        let report = try await store.importing("type,start,value,unit\n" + rows.joined())
        let samples = try await store.samples(of: .named(type))
        #expect(samples.map { $0.quantity?.unit.symbol } == [symbol, symbol])
        #expect(report.warnings.contains { $0.contains("unknown unit") } == (symbol == spelling))
    }

    @Test func `an unknown unit is kept from a file, and refused from a program`() throws {
        let sample = Sample(
            type: .stepCount, quantity: Quantity(7, "strides"), from: at("10:00"), to: at("10:01"))
        try SampleValidation.check(sample, stage: .recorded)
        #expect(throws: SampleFault.wrongUnit("strides", of: .stepCount)) {
            try SampleValidation.check(sample, stage: .new)
        }
    }

    @Test func `changes apply whole, with what an earlier release took and this one would not`()
        async throws
    {
        let changes = try await changesOfOneSample().replacing(#""value":5"#, with: #""value":-5"#)
        #expect(try await store.importing(changes).added == 1)
        #expect(try await store.sum() == -5)
    }

    @Test func `changes with what no release took are refused`() async throws {
        let changes = try await changesOfOneSample().replacing(#""count""#, with: #""kg""#)
        let error = await #expect(throws: HealthError.self) { try await store.importing(changes) }
        #expect(error?.description.contains("line 2: kg cannot be converted") == true)
    }

    private func changesOfOneSample() async throws -> String {
        let other = try HealthStore.test()
        try await other.save(steps(5, "10:00", "10:01"))
        return try await other.changeFile().text
    }
}
