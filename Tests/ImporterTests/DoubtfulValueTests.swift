import Fixtures
import Foundation
import GenkiImport
import Testing

/// Values and dates that cannot be right, or hardly.
struct DoubtfulValueTests {
    let store: HealthStore

    init() throws { store = try .test() }

    private func table(_ row: String) -> String { "type,start,value,unit\n" + row }

    @Test func `a negative reading is skipped, unless it is a temperature`() async throws {
        let report = try await store.importing(
            table("hr,2024-05-01,-1,count/min\nwaterTemperature,2024-05-01,-1,degC"))
        #expect(report.skipped == 1 && report.warns("its value is negative"))
        #expect(try await store.types().map(\.type) == [.waterTemperature])
    }

    @Test(arguments: [
        "weight,2024-05-01,637,kg", "steps,2024-05-01,9e8,", "height,2024-05-01,170,m",
    ])
    func `an absurd value is kept and named`(row: String) async throws {
        let report = try await store.importing(table(row))
        #expect(report.added == 1 && report.warns("2024-05-01 is far outside what a body can do"))
    }

    @Test func `a usual value in another unit is not absurd`() async throws {
        #expect(try await store.importing(table("weight,2024-05-01,637,lb")).warnings == [])
    }

    @Test(arguments: ["9999-12-30", "0007-05-01"])
    func `a far-off date is named, and left out of open ranges`(date: String) async throws {
        let report = try await store.importing(table("steps,2024-05-01,5,\nsteps,\(date),7,"))
        #expect(report.warns("dated \(date)"))
        #expect(try await store.statistics(of: .stepCount, by: .day).map(\.sum) == [5])
        #expect(try await store.sum(on: #require(Day(date))) == 7)
    }

    @Test func `Buddhist years are converted, also on a leap day`() async throws {
        let body = Record(5, "2024-02-29 10:00", "2024-02-29 10:10").xml() + workout(by: "Watch")
        let report = try await store.importing(export(body: body).replacing("2024-", with: "2567-"))
        #expect(try await store.sum(on: Day(year: 2024, month: 2, day: 29)) == 5)
        #expect(try await store.samples(of: .workout).first?.start == at("10:00"))
        #expect(report.warns("Buddhist"))
    }

    @Test func `undoing the export that showed a rename revives nothing`() async throws {
        let exports = [
            ("A", "10:05", 800.0), ("A", "10:10", 900), ("B", "10:10", 900), ("B", "10:10", 900),
        ]
        for (index, (name, end, count)) in exports.enumerated() {
            let records = [
                Record(10, "08:00", "09:00", by: name), Record(count, "10:00", end, by: name),
            ]
            try await store.importing(export(on: "2024-05-1\(index)", records))
        }
        try await store.undoImport(3)
        #expect(try await store.sum() == 910)
    }
}
