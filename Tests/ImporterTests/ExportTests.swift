import Fixtures
import Foundation
import GenkiImport
import Testing
import Wording

private let span = #"startDate="2024-05-01 10:00:00 +0900" endDate="2024-05-01 10:30:00 +0900""#

struct ExportTests {
    let store: HealthStore

    init() throws { store = try .test() }

    @Test func `a Watch and an iPhone on the same walk count once`() async throws {
        let morning = [Record(6902, "08:00", "09:00")]
        try await store.importing(export(morning))
        #expect(try await store.sum() == 6902)
        try await store.importing(
            export(
                on: "2024-05-11",
                morning + [
                    Record(1100, "12:00", "12:10"), Record(900, "12:00", "12:10", by: "iPhone"),
                ]))
        #expect(try await store.sum() == 8002)
    }

    @Test func `an app's distance of no length is its total for the day`() async throws {
        let records = [
            Record(3, "08:00", "09:00", by: "iPhone"),
            Record(5, "23:59:59", "23:59:59", by: "Connect"),
        ].map { $0.of("DistanceWalkingRunning", in: "km") }
        try await store.importing(export(records))
        #expect(try await store.sum(.distanceWalkingRunning) == 5)
    }

    @Test func `a broken DTD, control characters and changing device addresses do no harm`()
        async throws
    {
        let records = ["0x28", "0x2a0"].map {
            """
            <Record value="5" \(span) unit="count" sourceName="A\u{B}pp &amp; Co" \
            device="&lt;&lt;HKDevice: \($0)&gt;, name:Apple Watch, model:Watch, \
            hardware:Watch6,2&gt;" type="HKQuantityTypeIdentifierStepCount"/>
            """
        }
        try await store.importing(
            """
            <?xml version="1.0"?>\n<!DOCTYPE HealthData [\n<!ATTLIST A b CDATA\n<!ELEMENT C \
            EMPTY> >\n]>\n
            """
                + export(body: records.joined()))
        let samples = try await store.samples(of: .stepCount)
        #expect(samples.map(\.source.name) == ["App & Co", "App & Co"])
        #expect(
            Set(samples.map(\.device)) == [
                Device(name: "Apple Watch", model: "Watch", hardware: "Watch6,2")
            ])
        #expect(try await store.sources().map(\.kind) == [.watch])
        #expect(
            try await store.characteristics() == [
                .dateOfBirth: "1990-01-01", .bloodType: "abNegative",
            ])
    }

    @Test func `the layout of iOS 8 is read`() async throws {
        try await store.importing(
            export(
                body:
                    """
                    <Record type="HKQuantityTypeIdentifierBodyMass" source="Scale" unit="lb" \
                    startDate="20150616071820-0700" endDate="20150616071820-0700" value="150" \
                    Scale Model="X"/>
                    """
            ))
        let sample = try #require(await store.samples(of: .bodyMass).first)
        #expect(
            sample.source.name == "Scale" && sample.metadata == ["Scale Model": "X"]
                && sample.start == at("2015-06-16 23:18:20"))
    }

    @Test func `unknown types, values and units are kept`() async throws {
        let body = """
            <Record type="HKCategoryTypeIdentifierSleepAnalysis" sourceName="W" \(span) \
            value="HKCategoryValueSleepAnalysisDreaming"/>
            <Record type="HKCategoryTypeIdentifierMindfulSession" sourceName="W" \(span)/>
            \(Record(2, "10:00", "10:01").of("Aura", in: "glow").xml()) \
            \(Record(7, "10:00", "10:01").of("StepCount", in: "strides").xml())
            <VisionPrescription type="x"><RightEye/></VisionPrescription>
            """
        let report = try await store.importing(export(body: body))
        #expect(report.added == 4 && report.notImported == ["vision prescriptions": 1])
        #expect(
            try await store.samples(of: .sleepAnalysis).first?.category?.name
                == "HKCategoryValueSleepAnalysisDreaming")
        #expect(
            try await store.statistics(of: SampleType(identifier: "HKQuantityTypeIdentifierAura"))
                .first?.average == 2)
        #expect(try await [store.sum(), store.sum(unit: "strides")] == [nil, 7])
    }

    @Test(arguments: [
        ["00:20:37,80", "00:20:38,94"], ["7:20:37.80\u{202F}PM", "7:20:38.94\u{202F}PM"],
        ["٧:٥٠:٣٧٫٨٠ م", "٧:٥٠:٣٨٫٩٤ م"],
    ])
    func `heartbeats are placed in any language and zone`(times: [String]) async throws {
        let beats = times.map { #"<InstantaneousBeatsPerMinute bpm="62" time="\#($0)"/>"# }.joined()
        let record = Record(40, "01:20:29", "01:21:29").of("HeartRateVariabilitySDNN", in: "ms")
            .xml().dropLast(2)
        try await store.importing(
            export(
                body:
                    """
                    \(record)><HeartRateVariabilityMetadataList>\
                    \(beats)</HeartRateVariabilityMetadataList></Record>
                    """
            ))
        #expect(
            try await store.samples(of: .heartRateVariabilitySDNN).first?.heartbeats.map(\.offset)
                == [8.8, 9.94])
    }

    @Test func `a correlation's records are not counted again`() async throws {
        let pair = [("Systolic", 120.0), ("Diastolic", 80)].map {
            Record($1, "10:00", "10:00").of("BloodPressure" + $0, in: "mmHg").xml()
        }.joined()
        let report = try await store.importing(
            export(
                body:
                    """
                    \(pair)<Correlation type="HKCorrelationTypeIdentifierBloodPressure" \
                    sourceName="Cuff" \(span)>\(pair)</Correlation>
                    """
            ))
        #expect(report.added == 2 && report.existing == 0)
        #expect(
            try await store.samples(of: .bloodPressure).map {
                $0.members.compactMap(\.quantity?.value)
            } == [[120, 80]])
    }

    @Test(arguments: [
        #"totalDistance="2.5" totalDistanceUnit="km">"#,
        """
        ><WorkoutActivity><WorkoutStatistics \
        type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="2.5" unit="km"/>\
        </WorkoutActivity><WorkoutStatistics \
        type="HKQuantityTypeIdentifierDistanceWalkingRunning" startDate="a" startDate="b" \
        sum="2500" unit="m"/>
        """,
    ])
    func `workouts read the same before and after iOS 16`(totals: String) async throws {
        let body = """
            <Workout workoutActivityType="HKWorkoutActivityTypeWalking" duration="28" \
            durationUnit="min" sourceName="W" \(span) \(totals)
            <WorkoutEvent type="HKWorkoutEventTypePause" date="2024-05-01 10:10:00 +0900"/>
            <WorkoutRoute><Location date="2024-05-01 10:00:00 +0900" latitude="35.5" \
            longitude="139.5" course="-1"/><FileReference path="/../../etc/passwd"/>\
            </WorkoutRoute></Workout>
            """
        let report = try await store.importing(export(body: body))
        let walk = try #require(await store.samples(of: .workout).first)
        #expect(
            walk.workout?.distance == Amount(2.5, .kilometer) && walk.duration == 1680
                && walk.workout?.events.map(\.kind) == ["pause"])
        #expect(
            try await store.route(of: walk.id) == [
                RoutePoint(date: at("10:00"), latitude: 35.5, longitude: 139.5)
            ])
        #expect(report.warnings.first?.contains("is missing") == true)
    }

    @Test func `a bad record is skipped and reported with its line`() async throws {
        let good = Record(5, "10:00", "10:01").xml()
        let bad = [
            good.replacing("\"5\"", with: "\"five\""), good.replacing("10:01", with: "09:00"),
            good.replacing("Watch", with: "a \"b\" c"), good.replacing("count", with: "kg"),
            good.replacing("2024-05", with: "x"),
        ]
        let report = try await store.importing(export(body: (bad + [good]).joined(separator: "\n")))
        #expect(report.added == 1 && report.skipped == 5)
        #expect(report.warnings.map { $0.prefix(17) } == (4...8).map { "test file, line \($0)" })
    }

    @Test func `a file that breaks off changes nothing, unless partial`() async throws {
        let cut = String(
            export([Record(5, "10:00", "10:01"), Record(6, "11:00", "11:01")]).dropLast(40))
        let error = await #expect(throws: HealthError.self) { try await store.importing(cut) }
        #expect(error?.description.contains("line 5") == true)
        #expect(try await store.imports().isEmpty)
        #expect(try await store.importing(cut) { $0.keepsPartial = true }.added == 1)
    }

    @Test func `no entity is expanded`() async throws {
        try await store.importing(
            "<!DOCTYPE HealthData [<!ENTITY x SYSTEM \"file:///etc/passwd\">]>"
                + export([Record(5, "10:00", "10:01", by: "&x;")]))
        #expect(try await store.sources().map(\.name) == ["&x;"])
    }

    @Test(arguments: [("America/New_York", "America/New_York"), ("Europe/Paris", "-04:00")])
    func `the first export chooses the time zone`(named: String, chosen: String) async throws {
        let record =
            Record(5, "10:00", "10:01").xml(in: newYork).dropLast(2)
            + #"><MetadataEntry key="HKTimeZone" value="\#(named)"/></Record>"#
        #expect(
            try await store.importing(export(in: newYork, body: String(record))).timeZone.name
                == chosen)
        #expect(try await store.importing(export(on: "2024-05-12", [])).timeZone.name == chosen)
    }

    @Test func `a cancelled import changes nothing`() async throws {
        let task = Task {
            withUnsafeCurrentTask { $0?.cancel() }
            return try await store.importing(export([Record(5, "10:00", "10:01")]))
        }
        await #expect(throws: CancellationError.self) { try await task.value }
        #expect(try await store.types().isEmpty)
    }
}
