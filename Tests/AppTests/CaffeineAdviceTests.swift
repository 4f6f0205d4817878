import Caffeine
import Fixtures
import Foundation
import HealthCore
import Testing
import Wording

/// Bedtime is 23:00, the target 50 mg and the half-life five hours.
struct CaffeineAdviceTests {
    private func curve(_ doses: [Dose]) -> CaffeineCurve {
        CaffeineCurve(doses: doses, settings: CaffeineSettings(), calendar: tokyo)
    }

    private func advice(after milligrams: Double, at time: String, now: String) -> CaffeineAdvice {
        curve([Dose(Drink("", milligrams: milligrams), at: at(time))]).advice(at: at(now))
    }

    @Test func `someone over the target is told so, and until when`() {
        #expect(
            advice(after: 200, at: "18:00", now: "19:00")
                == .overTarget(until: at("2024-05-02 04:00")))
    }

    @Test func `after bedtime it is still tonight that counts`() {
        let advice = advice(after: 200, at: "18:00", now: "2024-05-02 00:30")
        guard case .overTarget(let until) = advice else {
            Issue.record("\(advice)")
            return
        }
        #expect(isNear(until.seconds, at("2024-05-02 04:00").seconds, within: 1))
    }

    @Test func `just after bedtime no coffee is said to fit, and the next morning one is`() {
        #expect(advice(after: 16, at: "08:00", now: "23:30") == .pastBedtime)
        #expect(advice(after: 16, at: "08:00", now: "2024-05-02 03:01") != .pastBedtime)
    }

    @Test func `with room to spare, a small coffee fits`() {
        #expect(
            advice(after: 16, at: "08:00", now: "09:00") == .smallCoffeeFits(until: at("18:00")))
    }

    @Test func `with little room, the strongest drink that fits is named`() {
        guard case .onlyWeakerFits(let drink, _) = advice(after: 60, at: "18:00", now: "18:00")
        else {
            Issue.record("Another advice was given.")
            return
        }
        #expect(drink.name == "Energy drink")
    }

    @Test func `just under the target nothing fits`() {
        #expect(advice(after: 98, at: "18:00", now: "22:00") == .nothingFits)
    }

    @Test func `the usual drinks come first, and the rest keep their order`() {
        let tea = Drink("green tea", milligrams: 28)
        let doses = [tea, Drink.standard[4], tea].map { Dose($0, at: at("08:00")) }
        let names = curve(doses).drinksByHabit.prefix(4).map(\.name)
        #expect(names == ["Green tea", "Double espresso", "Small coffee", "Medium coffee"])
    }

    @Test func `a time that is not today says so`() {
        let texts = ["23:00", "2024-05-02 00:30", "2024-05-03 09:00"].map {
            tokyo.clockText(at($0), seenFrom: at("22:00"))
        }
        #expect(texts == ["23:00", "tomorrow 00:30", "2024-05-03 09:00"])
    }
}
