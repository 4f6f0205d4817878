import Fixtures
import Foundation
import GenkiImport
import Importers
import Testing

struct ActivityFileTests {
    let store: HealthStore
    let walk = gpx(straightWalk(from: at("10:00"), seconds: 1600))

    init() throws { store = try .test() }

    @Test func `only distance on foot counts toward the day`() async throws {
        #expect(try await store.importing(walk).workouts == 1)
        try await store.importing(
            gpx(straightWalk(from: at("15:00"), seconds: 1600), type: "cycling"))
        #expect(isNear(try await store.sum(.distanceWalkingRunning), 2, within: 1e-3))
    }

    @Test func `waypoints alone are no workout, and it says so`() async throws {
        let report = try await store.importing(
            """
            <gpx><wpt lat="1" lon="2"/><trk><trkseg><trkpt lat="1" lon="2"/></trkseg></trk></gpx>
            """
        )
        #expect(report.workouts == 0 && report.warnings.first?.contains("no workout") == true)
    }

    @Test(arguments: [false, true])
    func `the same walk from an export and two files is one workout`(exportFirst: Bool)
        async throws
    {
        let workout =
            """
            <Workout workoutActivityType="HKWorkoutActivityTypeWalking" sourceName="Watch" \
            startDate="2024-05-01 09:59:50 +0900" endDate="2024-05-01 10:27:00 +0900"/>
            """
        let phone = export(
            body: workout
                + Record(2.1, "10:00", "10:25").of("DistanceWalkingRunning", in: "km").xml())
        let files = [walk, gpx(straightWalk(from: at("10:00:05"), seconds: 1590))]
        for text in exportFirst ? [phone] + files : files + [phone] {
            try await store.importing(text)
        }
        let workouts = try await store.samples(of: .workout)
        #expect(workouts.map(\.source.name) == ["Activity file"])
        #expect(try await store.sum(.distanceWalkingRunning) == 2.1)
        #expect(try await store.route(of: workouts[0].id).count == 161)
        try await store.undoImport(exportFirst ? 1 : 3)
        #expect(try await store.samples(of: .workout).count == 1)
        #expect(isNear(try await store.sum(.distanceWalkingRunning), 2, within: 1e-3))
    }

    @Test func `a TCX file's laps give its distance`() async throws {
        let lap =
            """
            <x:Lap StartTime="2024-05-01T01:00:00Z"><x:TotalTimeSeconds>300</x:TotalTimeSeconds>\
            <x:DistanceMeters>700</x:DistanceMeters><x:Track><x:Trackpoint><x:Time>\
            2024-05-01T01:00:00Z</x:Time><x:DistanceMeters>5</x:DistanceMeters></x:Trackpoint>\
            </x:Track></x:Lap>
            """
        try await store.importing(
            """
            \n  <?xml version="1.0"?><x:TrainingCenterDatabase><x:Activity Sport="Running">\
            \(lap)\(lap)</x:Activity></x:TrainingCenterDatabase>
            """
        )
        #expect(
            try await store.samples(of: .workout).first?.workout
                == Workout(.running, duration: 600, distance: Amount(1400, .meter)))
    }

    /// Two records, the second with a compressed time and a developer field, and a session.
    private func fit(bigEndian: Bool, time: UInt32) -> [UInt8] {
        func bytes(_ value: UInt32, _ size: Int = 4) -> [UInt8] {
            (bigEndian ? (0..<size).reversed() : Array(0..<size)).map {
                UInt8(truncatingIfNeeded: value >> (8 * $0))
            }
        }
        func define(_ header: UInt8, _ number: UInt32, _ fields: [UInt8]) -> [UInt8] {
            [header, 0, bigEndian ? 1 : 0] + bytes(number, 2) + [UInt8(fields.count / 3)] + fields
        }
        let records: [[UInt8]] = [
            define(0x40, 20, [253, 4, 0x86, 0, 4, 0x85, 1, 4, 0x85]), [0], bytes(time),
            bytes(1 << 29),
            bytes(0xE000_0000),
            define(0x61, 20, [0, 4, 0x85, 1, 4, 0x85, 3, 1, 2]), [1, 0, 2, 0],
            [0xA0 | UInt8((time + 20) & 31)],
            bytes(1 << 29 + 100), bytes(0xE000_0000), [0xFF, 9, 9],
            define(0x42, 18, [2, 4, 0x86, 7, 4, 0x86, 9, 4, 0x86, 5, 1, 0]), [2], bytes(time),
            bytes(20_000),
            bytes(2550), [11],
        ]
        let body = Array(records.joined())
        let file = [12, 16, 0, 0, UInt8(body.count), 0, 0, 0] + Array(".FIT".utf8) + body
        let crc = FITDecoder.crc(of: file[...])
        return file + [UInt8(crc & 255), UInt8(crc >> 8)]
    }

    @Test func `chained FIT files are read in either byte order`() async throws {
        #expect(FITDecoder.crc(of: ArraySlice("123456789".utf8)) == 0xBB3D)
        try await store.importing(
            bytes: fit(bigEndian: false, time: 1_000_000_030)
                + fit(bigEndian: true, time: 1_000_009_000))
        let workouts = try await store.samples(of: .workout)
        #expect(workouts.map(\.workout?.distance) == [Amount(25.5, .meter), Amount(25.5, .meter)])
        let route = try await store.route(of: workouts[0].id)
        #expect(
            route.map { $0.date.timeIntervalSince1970 } == [1_631_065_630, 1_631_065_650]
                && route[0].latitude == 45
                && route[0].longitude == -45 && route[1].heartRate == nil)
    }

    @Test func `a FIT file with a wrong checksum is refused`() async throws {
        var bytes = fit(bigEndian: false, time: 1_000_000_000)
        bytes[30] ^= 1
        #expect(
            await #expect(throws: HealthError.self) { try await store.importing(bytes: bytes) }?
                .description.contains(
                    "checksum") == true)
    }
}
