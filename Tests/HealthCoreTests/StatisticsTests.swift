import DemoData
import Fixtures
import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import Testing

private func readings(_ samples: [Reading], _ summaries: [Summary] = []) -> Readings {
    var readings = Readings()
    readings.samples = samples.sorted { $0.start < $1.start }
    readings.summaries = summaries
    return readings
}

private func reading(_ value: Double, _ start: Double, _ end: Double, source: Int32 = 0) -> Reading
{
    Reading(start: start, end: end, value: value, source: source)
}

struct DeduplicationTests {
    @Test(arguments: 0..<40)
    func `the sweep agrees with brute force, in any order, and parts add up`(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let records = (0..<25).map { _ in
            let start = Date(seconds: Double(Int.random(in: -30..<330, using: &random)))
            return Record(
                .random(in: 0...100, using: &random), from: start,
                to: start + Double(max(0, Int.random(in: -10..<70, using: &random))),
                by: String(Int.random(in: 0..<4, using: &random)))
        }
        let data = readings(
            records.shuffled(using: &random).map {
                reading($0.value, $0.start.seconds, $0.end.seconds, source: Int32($0.source) ?? 0)
            })
        let edges: [Double] = [0, 7, 60, 61, 200, 300]
        let parts = DeduplicatedSums(of: data, between: edges).totals
        for index in parts.indices {
            #expect(
                isNear(
                    parts[index],
                    bruteForceSum(
                        records, in: Date(seconds: edges[index])..<Date(seconds: edges[index + 1])
                    ) {
                        Int($0) ?? 0
                    }))
        }
        #expect(
            isNear(
                parts.compactMap { $0 }.reduce(0, +),
                DeduplicatedSums(of: data, between: [0, 300]).totals[0]))
    }

    @Test func `a summary counts only for its excess, spread evenly`() {
        let data = readings([reading(30, 0, 10)], [Summary(reading(50, 0, 100))])
        #expect(DeduplicatedSums(of: data, between: [0, 50, 100]).totals == [40, 10])
        #expect(
            DeduplicatedSums(of: readings([reading(80, 0, 10)], data.summaries), between: [0, 100])
                .totals == [80])
    }

    @Test func `of rival summaries the later wins, else the larger`() {
        #expect(
            DeduplicatedSums(
                of: readings(
                    [],
                    [Summary(reading(90, 0, 100), made: 1), Summary(reading(70, 0, 100), made: 2)]),
                between: [0, 200]
            ).totals == [70])
        #expect(
            DeduplicatedSums(
                of: readings([], [Summary(reading(90, 0, 100)), Summary(reading(70, 50, 150))]),
                between: [0, 200]
            )
            .totals == [90])
        #expect(
            DeduplicatedSums(
                of: readings([], [Summary(reading(90, 0, 100)), Summary(reading(70, 100, 150))]),
                between: [0, 200]
            )
            .totals == [160])
    }

    @Test func `summaries that barely overlap both count`() {
        #expect(
            DeduplicatedSums(
                of: readings([], [Summary(reading(90, 0, 104)), Summary(reading(120, 100, 200))]),
                between: [0, 100, 200]
            ).totals == [90, 120])
    }

    @Test func `averages follow the aggregation style`() {
        let data = readings([reading(60, 0, 30), reading(80, 40, 50)])
        func average(_ style: SampleType.Aggregation) -> Double? {
            Tally.all(of: data, style: style, between: [0, 100])[0]?.average(style)
        }
        #expect(average(.discreteArithmetic) == 70 && average(.discreteTemporallyWeighted) == 65)
        #expect(isNear(average(.discreteEquivalentContinuousLevel), 74.1078, within: 1e-3))
    }

    @Test func `the best source decides each moment of sleep, and in bed is apart`() {
        func stage(_ stage: Night.Stage, _ from: String, _ to: String, source: Int32) -> Reading {
            reading(Double(stage.rawValue), at(from).seconds, at(to).seconds, source: source)
        }
        let data = readings([
            stage(.asleepDeep, "01:00", "02:00", source: 0),
            stage(.awake, "02:00", "02:30", source: 0),
            stage(.asleep, "00:00", "04:00", source: 1),
            stage(.inBed, "00:00", "05:00", source: 1), stage(.inBed, "04:00", "06:00", source: 2),
            stage(.asleepCore, "17:30", "18:30", source: 0),
        ])
        let nights = Night.all(of: data, on: mayDay...mayDay + 1, in: tokyo)
        #expect(nights.map(\.asleep) == [4 * 3600, 1800])
        #expect([nights[0].deep, nights[0].awake, nights[0].inBed] == [3600, 1800, 6 * 3600])
    }
}

struct RouteTests {
    @Test func `splits cut a route by distance`() {
        let splits = RouteAnalysis(straightWalk(from: at("10:00"), seconds: 2000)).splits(
            every: 1000)
        #expect(
            splits.map { $0.distance.rounded() } == [1000, 1000, 500]
                && splits.map { $0.movingTime.rounded() } == [800, 800, 400])
    }

    @Test func `jumps, pauses and gaps add no distance`() {
        var points = straightWalk(from: at("10:00"), seconds: 1000)
        points[20].longitude += 0.05
        #expect(isNear(RouteAnalysis(points).whole.distance, 1250, within: 0.1))
        points[50].startsSegment = true
        let paused = RouteAnalysis(points, pauses: [points[70].date..<points[80].date]).whole
        #expect(isNear(paused.distance, 1250 - 12.5 - 125, within: 0.1) && paused.movingTime == 890)
    }

    @Test func `climb ignores a wandering altitude`() {
        var points = straightWalk(from: at("10:00"), seconds: 1000)
        for index in points.indices { points[index].altitude = index < 50 ? Double(index % 2) : 20 }
        #expect(RouteAnalysis(points).whole.climb == 20)
    }

    @Test func `a route survives its stored form`() {
        var point = RoutePoint(
            date: at("10:00:00.25"), latitude: -33.8567844, longitude: 151.2152967, altitude: -4.5)
        point.speed = 1.25
        point.startsSegment = true
        let route = [RoutePoint(date: at("09:00"), latitude: 1, longitude: -179), point]
        #expect(RouteCoding.decode(RouteCoding.encode(route)) == route)
    }
}
