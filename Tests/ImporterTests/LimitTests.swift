import Fixtures
import Foundation
import GenkiImport
import ImportSupport
import Testing

@testable import Importers

/// The limits that a whole file would take too long to reach in a debug build. The others are in
/// `test_limits.py`.
struct LimitTests {
    @Test func `an upload may have 25,000 series and no more`() throws {
        let spool = Spool(in: NSTemporaryDirectory(), limits: .ofUploads)
        var series = Series(of: steps(1, "10:00", "10:01"), origin: .export)
        for number in 0..<25_000 {
            series.source = Source("\(number)")
            _ = try spool.number(for: series)
        }
        series.source = Source("One more")
        let error = #expect(throws: HealthError.self) { try spool.number(for: series) }
        #expect(error?.description.contains("more than 25000 combinations") == true)
    }

    @Test func `an import may have 100,000 workouts and no more`() throws {
        let sink = BoundedSink(Spool(in: NSTemporaryDirectory()))
        let walk = Sample(Workout(.walking), from: at("10:00"), to: at("10:10"))
        var packed = PackedSample(start: 0, end: 1, value: 0, created: nil)
        packed.series = try sink.number(for: Series(of: walk, origin: .phone))
        packed.detail = try sink.keep(detail: [:], attachment: .noBlob)
        try sink.append(Array(repeating: packed, count: 100_000))
        let error = #expect(throws: HealthError.self) { try sink.append([packed]) }
        #expect(error?.description.contains("more than 100000 workouts") == true)
    }

    @Test func `a track may have as many points as the limit and no more`() throws {
        let track = gpx(straightWalk(from: at("10:00"), seconds: 20))
        let tracks = try GPXReader.tracks(in: BufferedSource(track.utf8), pointLimit: 3)
        #expect(tracks.first?.points.count == 3)
        let damage = #expect(throws: Damage.self) {
            try GPXReader.tracks(in: BufferedSource(track.utf8), pointLimit: 2)
        }
        #expect(damage?.cause == "line 1: it has more than 2 points")
    }

    @Test func `a file's metrics share one allowance of days`() throws {
        let stamp = try #require(Timestamp("2024-05-01"))
        var days = Allowance(1, "days")
        var steps = PointTimes()
        var weights = PointTimes()
        try steps.note(stamp, within: &days)
        try steps.note(stamp, within: &days)
        #expect(throws: Damage.self) { try weights.note(stamp, within: &days) }
    }

    @Test func `the parts of a route together are held to the limit of points`() throws {
        let point = RoutePoint(date: at("10:00"), latitude: 0, longitude: 0)
        var route = Array(repeating: point, count: 2)
        try route.appendSegment([point], limit: 3)
        #expect(throws: Damage.self) { try route.appendSegment([point], limit: 3) }
    }

    @Test func `a route that is longer than any other string reaches another store`() async throws {
        let start = at("00:00")
        let route = stride(from: 0.0, to: 150_000, by: 1).map { (second: Double) -> RoutePoint in
            let latitude: Double = 35 + sin(second) / 1e4
            let longitude: Double = 139 + second / 1e5
            return RoutePoint(
                date: start + second, latitude: latitude, longitude: longitude,
                altitude: sin(second))
        }
        let walk = Sample(Workout(.walking), from: start, to: start + 150_000, route: route)
        let store = try HealthStore.test()
        try await store.save(walk)
        let changes = try await store.changeFile().text
        #expect(changes.utf8.count > 1 << 20)
        let other = try HealthStore.test()
        try await other.importing(changes) { $0.limits = .ofUploads }
        #expect(try await other.workouts().map(\.routePointCount) == [150_000])
    }

    @Test func `changes are held to the limit of sources`() async throws {
        let store = try HealthStore.test()
        try await store.save(["A", "B", "C"].map { steps(5, "10:00", "11:00", by: $0) })
        let changes = try await store.changeFile().text
        let other = try HealthStore.test()
        let error = await #expect(throws: HealthError.self) {
            try await other.importing(changes) { $0.limits.series = 2 }
        }
        #expect(error?.description.contains("line 4: it has more than 2 combinations") == true)
        #expect(try await other.contents().isEmpty)
    }

    @Test func `a name is cut however many accents it has`() {
        let name = "e" + String(repeating: "\u{301}", count: 100_000)
        #expect(name.cutToNameLength.unicodeScalars.count == 800)
    }

    @Test(arguments: [256, 257])
    func `a record with more than 256 attributes is skipped`(count: Int) async throws {
        let ownCount = 6
        let more = (ownCount..<count).map { " a\($0)=\"b\"" }.joined()
        let record = Record(5, "10:00", "10:01").xml().replacing("/>", with: more + "/>")
        let report = try await HealthStore.test().importing(export(body: record))
        #expect(report.skipped == (count > 256 ? 1 : 0))
    }
}
