import Fixtures
import Foundation
import GenkiStore
import Testing
import Walk
import WalkStorage

struct StrideTests {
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
