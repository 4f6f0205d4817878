import DemoData
import Fixtures
import Foundation
import GenkiImport
import HealthJSON
import JSONText
import Testing

/// Plays one true week through every sender, window, zone and order.
struct TrueWeekTests {
    @Test(arguments: 0..<24)
    func `the count never passes the truth, and ends at it`(seed: Int) async throws {
        var week = TrueWeek(seed: seed)
        let store = try HealthStore.test()
        try await store.setCalendar(week.home)
        for _ in 0..<12 {
            try await week.sendAnyWindow(to: store)
            for (counted, truth) in zip(try await store.sums(days: 7), week.dayTotals) {
                #expect(counted ?? 0 <= truth + 1e-6)
            }
        }
        try await week.sendEverything(to: store)
        let counted = try await store.sums(days: 7)
        #expect(zip(counted, week.dayTotals).allSatisfy { isNear($0, $1) }, "\(counted)")
        #expect(isNear(try await store.statistics(of: .stepCount).first?.sum, week.dayTotals.sum))
        #expect(try await store.check() == [])
    }
}

private struct TrueWeek {
    private enum Sender: CaseIterable {
        case autoExport, autoExportTable, healthConnect, healthConnectRecords, shortcut, export,
            band
    }

    private static let zones = ["Europe/London", "Europe/Paris", "Asia/Kolkata"].map {
        HealthCalendar(timeZone: TimeZone(identifier: $0) ?? .gmt)
    }
    private static let hour = Seconds.perHour
    private static let week = Date(utcMidnightOf: mayDay - 1)..<Date(utcMidnightOf: mayDay + 8)

    let home: HealthCalendar
    /// Walks of a minute each, at times that are on the same date in all the zones.
    private var walks: [Record] = []
    private var random: SeededGenerator

    init(seed: Int) {
        random = SeededGenerator(seed: seed)
        home = Self.zones[seed % Self.zones.count]
        for day in mayDay...mayDay + 6 {
            for minute in Array(6 * 60..<17 * 60).shuffled(using: &random).prefix(12) {
                let start = Date(utcMidnightOf: day) + Double(minute) * Seconds.perMinute
                let count = Double(Int.random(in: 20...140, using: &random))
                walks.append(Record(count, from: start, to: start + Seconds.perMinute))
            }
        }
    }

    var dayTotals: [Double] { (mayDay...mayDay + 6).map { total(in: home.span(of: $0)) } }

    /// Any sender sends a window that may begin and end in the middle of a period.
    mutating func sendAnyWindow(to store: HealthStore) async throws {
        let start =
            home.start(of: mayDay) + Double(Int.random(in: 0..<140, using: &random)) * Self.hour
        let length = Double(Int.random(in: 1..<4000, using: &random)) * Seconds.perMinute
        try await send(start + 600..<start + 600 + length, isCut: true, to: store)
    }

    mutating func sendEverything(to store: HealthStore) async throws {
        try await send(Self.week, isCut: false, to: store)
    }

    private mutating func send(_ window: Range<Date>, isCut: Bool, to store: HealthStore)
        async throws
    {
        let zone = pick(Self.zones)
        let key = pick([nil, "One", "Other"])
        let period = pick([Seconds.perMinute, Self.hour, Seconds.perDay])
        let seen = walks.filter { window.contains($0.start) }
        var texts: [String] = []
        switch pick(Sender.allCases) {
        case .autoExport:
            let points = totals(of: seen, every: period, in: zone).map {
                point($0.total, at: $0.span.lowerBound, zone: zone)
            }
            texts = [autoExport(metric("step_count", points))]
        case .autoExportTable:
            let rows = totals(of: seen, every: period, in: zone).map {
                "\(zone.exportText($0.span.lowerBound)),\($0.total)\n"
            }
            texts = ["Date,Step Count (count)\n" + rows.joined()]
        case .healthConnect:
            let entries = totals(of: seen, every: period, in: zone).map {
                let end =
                    period == Seconds.perDay
                    ? min($0.span.upperBound, window.upperBound) : $0.span.upperBound
                return interval($0.span.lowerBound..<end, ["count": $0.total])
            }
            texts = [healthConnect(made: window.upperBound, ["steps": entries])]
        case .healthConnectRecords:
            let records = ["a.band", "b.phone"].flatMap { app in
                seen.map { interval($0.start..<$0.end, ["count": $0.value], app: app) }
            }
            texts = [healthConnect(made: window.upperBound, ["steps": records])]
        case .shortcut:
            // A Shortcut always counts from midnight.
            let soFar = walks.filter { $0.start < window.upperBound }
            let days = totals(of: soFar, every: Seconds.perDay, in: zone)
            texts = days.filter { $0.span.overlaps(window) }.map {
                let date = zone.isoText(min($0.span.upperBound - 1, window.upperBound))
                return #"{"date": "\#(date)", "totals": {"steps": \#($0.total)}}"#
            }
        case .export:
            let byPhone = seen.map { Record($0.value, from: $0.start, to: $0.end, by: "iPhone") }
            texts = [export(seen + byPhone)]
        case .band:
            let days = totals(of: seen, every: Seconds.perDay, in: zone).map {
                Record($0.total, from: $0.span.lowerBound, to: $0.span.upperBound - 1, by: "Band")
            }
            texts = [export(days)]
        }
        for text in texts {
            if let key {
                try await store.receiving(text, from: key, period: isCut ? "Since Last Sync" : nil)
            } else {
                try await store.importing(text)
            }
        }
    }

    private func total(in span: Range<Date>) -> Double {
        walks.filter { span.contains($0.start) }.map(\.value).sum
    }

    /// Those of the periods that have any walk.
    private func totals(of walks: [Record], every period: Double, in zone: HealthCalendar)
        -> [(span: Range<Date>, total: Double)]
    {
        let byStart = Dictionary(grouping: walks) { walk in
            walk.start
                - zone.wallClock(at: walk.start).seconds.truncatingRemainder(dividingBy: period)
        }
        return byStart.sorted { $0.key < $1.key }.map { ($0..<$0 + period, $1.map(\.value).sum) }
    }

    private mutating func pick<Choice>(_ choices: [Choice]) -> Choice {
        choices[Int.random(in: choices.indices, using: &random)]
    }
}
