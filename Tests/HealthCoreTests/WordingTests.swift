import Foundation
import HealthCore
import Platform
import Testing
import Wording

struct WordingTests {
    @Test func `numbers are grouped, and halves round away from zero`() {
        #expect([1_234_567.5, -2.5, 0.5].map { $0.fixed() } == ["1,234,568", "-3", "1"])
        #expect(10.25.fixed(1) == "10.3")
        #expect(7.0.fixed(2) == "7.00")
    }

    @Test func `a number that rounds to zero has no sign`() {
        #expect((-0.04).fixed(1) == "0.0")
        #expect((-0.00001).brief == "0")
    }

    @Test func `a brief number has about three digits`() {
        #expect(
            [12_345.6, 62.54, 7.5, 60, 0.01234].map(\.brief) == [
                "12,346", "62.5", "7.5", "60", "0.0123",
            ])
    }

    @Test func `durations are rounded before they are taken apart`() {
        #expect(
            [3599, 2700, 25_500].map(\TimeInterval.hoursAndMinutes) == [
                "1 h 00 min", "45 min", "7 h 05 min",
            ])
        #expect(
            [714, 3599.6, 7142].map(\TimeInterval.stopwatch) == ["11:54", "1:00:00", "1:59:02"])
    }

    @Test func `a unit is shown as people write it`() {
        #expect(HealthUnit("%").text(0.97) == "97%")
        #expect(HealthUnit("count/min").text(64) == "64/min")
        #expect(HealthUnit("mmol<180.156>/L").text(5.5) == "5.5 mmol/L")
    }

    @Test func `wide letters take two cells of a terminal, and accents none`() {
        #expect(["Watch", "歩数", "☕", "e\u{301}", "ｶﾅ"].map(\.cellWidth) == [5, 4, 2, 1, 2])
    }
}
