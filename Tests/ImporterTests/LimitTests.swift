import Fixtures
import Foundation
import GenkiImport
import ImportSupport
import Testing

@testable import Importers

/// The limits that a whole file would take too long to reach in a debug build. The others are in
/// `test_limits.py`.
struct LimitTests {
    @Test func `a file may have 200,000 series and no more`() throws {
        let spool = Spool(in: NSTemporaryDirectory())
        var series = Series(of: steps(1, "10:00", "10:01"), origin: .export)
        for number in 0..<200_000 {
            series.source = Source("\(number)")
            _ = try spool.number(for: series)
        }
        series.source = Source("One more")
        let error = #expect(throws: HealthError.self) { try spool.number(for: series) }
        #expect(error?.description.contains("more than 200000 combinations") == true)
    }

    @Test func `a track may have as many points as the limit and no more`() throws {
        let track = gpx(straightWalk(from: at("10:00"), seconds: 20))
        let tracks = try GPXReader.tracks(in: BufferedSource(track.utf8), pointLimit: 3)
        #expect(tracks.first?.points.count == 3)
        let damage = #expect(throws: Damage.self) {
            try GPXReader.tracks(in: BufferedSource(track.utf8), pointLimit: 2)
        }
        #expect(damage?.cause == "line 1: a track has more than 2 points")
        #expect(RecordedActivity.pointLimit == 2_000_000)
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
