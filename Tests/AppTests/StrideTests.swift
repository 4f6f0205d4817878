import Fixtures
import Foundation
import GenkiStore
import Testing
import Walk
import WalkStorage

struct StrideTests {
    @Test func `steps with no stride and no height take the usual stride, and say so`() {
        var record = WalkRecord(today: mayDay)
        record.days = [CountedDay(mayDay, steps: .init(14_000))]
        let history = WalkHistory(record)
        #expect(history.stride?.basis == .usual)
        #expect(history[mayDay].distance == 10_500)
        #expect(history[mayDay].total.isEstimated)
    }

    @Test func `the measured step length is the mean of the latest ninety days`() async throws {
        let store = try HealthStore.test()
        let readings = (0...90).map { daysAgo in
            let centimeters: Double = daysAgo == 90 ? 160 : 70
            let date = at("10:00") - Double(daysAgo) * Seconds.perDay
            return Sample(.walkingStepLength, Amount(centimeters, .centimeter), at: date)
        }
        try await store.save(readings)
        let record = try await StoreWalkLog(store).record()
        #expect(record.measuredStepLength == 0.7)
    }
}
