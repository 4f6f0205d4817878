import Fixtures
import Foundation
import HealthCore
import Insights
import Phrasing
import Testing

struct TrendTests {
    let pulse = DailyMeasure(.restingHeartRate)

    @Test func `two steps are found with their days and levels`() {
        let trend = Trend(of: series(300) { ($0 < 100 ? 62 : $0 < 200 ? 56 : 60) + noise($0) })
        #expect(trend.changes.map(\.day) == [firstDay + 100, firstDay + 200])
        #expect(
            trend.changes.map { [$0.before.rounded(), $0.after.rounded()] } == [
                [62, 56], [56, 60],
            ])
        #expect(trend.changes.map(\.daysAfter) == [100, 100])
    }

    @Test func `a change is told with its size, its interval, its days and its doubt`() {
        let trend = Trend(of: series(120) { ($0 < 60 ? 62 : 58) + ($0 % 2 == 0 ? 1 : -1) })
        #expect(
            trend.sentences(of: pulse) == [
                """
                Around 3 Mar 2023 it went from 62/min to 58/min: 4/min lower, give or take 0.44/min \
                (60 days before, 60 days after).
                """,
                "With under two years of data, this may be the season.",
            ])
    }

    @Test func `a season is a change in one year, and none in three`() {
        let wave = { (day: Int) in 3 * Double(day).sineOfYear + noise(day) }
        #expect(!Trend(of: series(365, wave)).changes.isEmpty)
        #expect(Trend(of: series(3 * 365, wave)).changes.isEmpty)
    }

    @Test func `wild days, busy weekends and a constant are no change`() {
        #expect(
            Trend(of: series(200) { (170...172).contains($0) ? 9000 : noise($0) }).changes.isEmpty)
        // The weekends are worn only in the second half.
        let weekends = series(280) { $0 % 7 < 5 ? noise($0) : $0 > 140 ? 20 + noise($0) : nil }
        #expect(Trend(of: weekends).changes.isEmpty)
        #expect(Trend(of: series(200) { _ in 0.1 }).changes.isEmpty)
    }

    @Test func `with too few days it is too early to say`() {
        let trend = Trend(of: series(59) { $0 < 30 ? 50 : 90 })
        #expect(
            trend.sentences(of: pulse) == [
                "Too early to say: it takes 60 days, and you have 59 days."
            ])
    }

    @Test func `before and after a date are compared, and need three weeks each`() throws {
        let weights = series(400) { ($0 < 200 ? 70 : 68) + noise($0) }
        let turn = BeforeAndAfter(firstDay + 200, in: weights)
        let estimate = try #require(turn.estimate)
        #expect(turn.before.count == 90 && turn.after.count == 90)
        #expect(isNear(estimate.size, -2, within: 0.3) && !estimate.couldBeChance)
        #expect(BeforeAndAfter(firstDay + 100, in: weights).estimate?.couldBeChance == true)
        #expect(BeforeAndAfter(firstDay + 380, in: weights).estimate == nil)
    }

    @Test func `a year is set only against the weeks that the last one has`() throws {
        // The first year has only its summer, and summers are high.
        let steps = series(730) { day in
            let isSummer = (150..<250).contains(day % 364)
            return isSummer ? 12 + noise(day) : day < 364 ? nil : 6 + noise(day)
        }
        let years = YearOnYear((firstDay + 400).year, in: steps)
        #expect(isNear(years.earlier.mean, 12, within: 0.2))
        #expect(isNear(years.estimate?.size, 0, within: 0.6))
    }

    @Test(arguments: [firstDay + 100...firstDay + 600, firstDay + 800...firstDay + 830])
    func `over a year, or days still to come, have no year before`(days: ClosedRange<Day>) {
        #expect(YearOnYear(days, in: series(700) { noise($0) }).earlier.isEmpty)
    }

    @Test func `a year that is under way stands against as much of the last`() {
        let years = YearOnYear((firstDay + 400).year, in: series(400) { Double($0) })
        #expect(years.earlier.span?.upperBound == (firstDay + 399).adding(years: -1))
    }
}

struct AssociationTests {
    let steps = series(200) { 8000 + 3000 * noise($0) }
    /// Half an hour more for 3,000 steps more on the day before.
    let nights = series(201) { 7 + noise($0 - 1) / 2 + noise($0, stream: 1) / 4 }

    @Test func `a tie is found at its lag, and not at another`() {
        #expect(
            [-1, 0, 1, 2].map { Association(steps, nights, lag: $0).isFinding } == [
                false, false, true, false,
            ])
    }

    @Test func `a finding has its size in the person's units, and claims no cause`() throws {
        let association = Association(steps, nights, lag: 1)
        let pair = MeasurePair(.steps, .sleep, lag: 1)
        let contrast = try #require(association.contrast)
        let perStep = contrast.estimate.size / (contrast.highLevel - contrast.lowLevel)
        #expect(isNear(perStep * 3000, 0.5, within: 0.05))
        let sentence =
            /More steps went with more sleep that night: \d+ min more, give or take \d min, over 200 days\./
        #expect(association.answer(about: pair).wholeMatch(of: sentence) != nil)
        #expect(
            association.reservations(about: pair).last
                == "It shows what went together, not the cause.")
    }

    @Test func `a shared week and a shared drift are no tie`() {
        func measure(_ stream: Int) -> DailySeries {
            series(365) { ($0 % 7 > 4 ? 3 : 0) + Double($0) / 100 + noise($0, stream: stream) }
        }
        #expect(!Association(measure(1), measure(2)).isFinding)
    }

    @Test func `one coincidence of rare events is no finding`() {
        let rare = series(300) { $0 == 40 || $0 == 200 ? 1 : 0 }
        let answer = Association(rare, rare).answer(about: MeasurePair(.steps, .sleep, lag: 0))
        #expect(answer == "There is nothing to compare: one of the two hardly varies.")
    }

    @Test func `under thirty shared days is too early`() {
        let association = Association(steps, series(29) { noise($0) })
        #expect(association.isTooEarly && association.correlation == nil && !association.isFinding)
    }

    @Test func `the effect over a limit is whole where the limit is passed mostly at weekends`()
        throws
    {
        let isLate = { (day: Int) in noise(day) > (day % 7 > 4 ? -0.6 : 0.6) }
        let caffeine = series(364) { isLate($0) ? 90 : 10 }
        let nights = series(364) {
            ($0 % 7 > 4 ? 8 : 7) - (isLate($0) ? 0.5 : 0) + noise($0, stream: 1) / 5
        }
        let effect = try #require(Association(caffeine, nights).effect(above: 50))
        #expect(isNear(effect.size, -0.5, within: 0.05))
    }
}

struct UsualTests {
    @Test
    func `the usual range comes from the sixty days before, and one odd day does not widen it`()
        throws
    {
        let values = series(200) { $0 < 100 ? 500 : $0 == 190 ? 900 : 60 + 2 * noise($0) }
        let usual = try #require(UsualRange(before: firstDay + 200, in: values))
        #expect([55, 60, 65].map(usual.side) == [.low, nil, .high])
        #expect(UsualRange(before: firstDay + 13, in: values) == nil)
    }

    @Test func `a day that is not over is never unusual`() {
        let steps = series(31) { $0 < 30 ? 8000 + 500 * noise($0) : 200 }
        let last = firstDay + 30
        #expect(MeasureHistory(of: .steps, steps)[last]?.remark == "unusually low")
        #expect(MeasureHistory(of: .steps, steps, unfinished: [last])[last]?.remark == "so far")
    }

    @Test func `a week is a record only over eight weeks or more`() {
        func record(higherWeeksAgo: Int) -> WeekHighlight.Record? {
            let values = series(140) { day in [0: 9.0, higherWeeksAgo: 10][19 - day / 7] ?? 5 }
            return WeekHighlight(endingOn: firstDay + 139, in: values)?.record
        }
        #expect(record(higherWeeksAgo: 7) == nil)
        #expect(
            record(higherWeeksAgo: 12)?.weeks == 12 && record(higherWeeksAgo: 12)?.side == .high)
    }

    @Test func `a month of few days is not the best`() {
        let extremes = Extremes(of: series(62) { Double($0) })
        #expect(extremes.highestDays.map(\.value) == [61, 60, 59])
        #expect(extremes.highestMonths.map(\.day.components.month) == [2])
        #expect(extremes.lowestMonths.map(\.day.components.month) == [1])
    }

    @Test func `regularity has the typical time, its spread and the weekend's shift`() throws {
        let times = series(7) { [-1, -1.25, -0.75, -1, -1.5, 0.5, 1.5][$0] }
        let regularity = try #require(Regularity(of: times))
        #expect(
            regularity.sentences(of: .bedtime) == [
                "Bedtime: half of the nights were within 15 min of 23:00.",
                "At weekends it was 2 h 00 min later.",
            ])
    }

    @Test(arguments: [
        (SampleType.stepCount, Subject.activity), (.walkingHeartRateAverage, .heart),
        (.sleepChanges, .symptoms),
        (.basalBodyTemperature, .cycle), (.bodyTemperature, .vitals), (.bodyMass, .body),
        (.sixMinuteWalkTestDistance, .mobility), (.dietaryEnergyConsumed, .nutrition),
        (.heartRateVariabilityRMSSD, .heart), (.uvExposure, .other),
    ])
    func `a type is listed under its subject`(type: SampleType, subject: Subject) {
        #expect(DailyMeasure(type).subject == subject)
    }
}

extension Double {
    fileprivate var sineOfYear: Double { sin(2 * .pi * self / 365.25) }
}
