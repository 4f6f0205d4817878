import DemoData
import Fixtures
import Foundation
import GenkiStore
import Testing

/// Random work on a store, checked against a plain list of records.
struct ModelTests {
    private struct Import {
        let number: Int
        let records: [Record]
    }

    private static let sources = ["Watch", "iPhone", "Phone Watch"]
    private static let calendars = [
        tokyo, newYork,
        HealthCalendar(timeZone: tokyo.timeZone, changes: [mayDay + 1: newYork.timeZone]),
    ]

    private static func record(_ random: inout SeededGenerator, value: Int) -> Record {
        // Samples gather around the midnights of both zones.
        let nearMidnight = at(Bool.random(using: &random) ? "23:57" : "12:57")
        let days = Double(Int.random(in: 0..<2, using: &random))
        let seconds = Double(Int.random(in: 0..<300, using: &random))
        let start = nearMidnight + days * Seconds.perDay + seconds
        let length = Double(max(0, Int.random(in: -20..<120, using: &random)))
        let source = sources.randomElement(using: &random) ?? ""
        return Record(Double(value), from: start, to: start + length, by: source)
    }

    /// An app's sample over a whole day in either zone, which may be more or less than the others.
    private static func dayTotal(_ random: inout SeededGenerator, step: Int) -> Record {
        let zone = Bool.random(using: &random) ? tokyo : newYork
        let span = zone.span(of: mayDay + Int.random(in: 0...1, using: &random))
        return Record(
            Double(step * 200) + 0.5, from: span.lowerBound, to: span.upperBound, by: "Band")
    }

    @Test(arguments: 0..<12)
    func `the store agrees with a model through saves, deletes, imports, undos, zones and orders`(
        seed: Int
    ) async throws {
        var random = SeededGenerator(seed: seed)
        let store = try HealthStore.test()
        var saved: Set<Record> = []
        var deleted: Set<Record> = []
        var imports: [Import] = []
        var calendar = tokyo
        var order = ["Phone Watch", "Watch", "iPhone"]
        var follower = ChangeFollower()
        try await store.setCalendar(calendar)
        for step in 0..<30 {
            var fresh = (1...3).map { Self.record(&random, value: step * 10 + $0) }
            if step.isMultiple(of: 4) { fresh.append(Self.dayTotal(&random, step: step)) }
            switch Int.random(in: 0..<8, using: &random) {
            case 0, 1:
                try await store.save(fresh.map(\.stepSample))
                saved.formUnion(fresh)
            case 2, 3:
                let records = (imports.last?.records ?? []) + fresh
                let report = try await store.importing(export(records))
                imports.append(Import(number: report.number, records: records))
            case 4:
                let samples = try await store.samples(of: .stepCount)
                let byValue = samples.sorted { $0.storedValue < $1.storedValue }
                guard let victim = byValue.randomElement(using: &random) else { continue }
                try await store.delete([victim.id])
                deleted.insert(
                    Record(
                        victim.storedValue, from: victim.start, to: victim.end,
                        by: victim.source.name))
            case 5:
                guard let index = imports.indices.randomElement(using: &random) else { continue }
                try await store.undoImport(imports.remove(at: index).number)
            case 6:
                calendar = Self.calendars.randomElement(using: &random) ?? tokyo
                try await store.setCalendar(calendar)
            default:
                order.shuffle(using: &random)
                try await store.setSourceOrder(order)
            }
            let live = Array(saved.union(imports.flatMap(\.records)).subtracting(deleted))
            let samples = try await store.samples(of: .stepCount)
            #expect(samples.map(\.storedValue).sorted() == live.map(\.value).sorted())
            try await expectTotals(of: store, toBeThoseOf: live, in: calendar, order: order)
            try await follower.catchUp(with: store)
            #expect(follower.ids == Set(samples.map(\.id)))
        }
        #expect(try await store.check() == [])
    }

    private func expectTotals(
        of store: HealthStore, toBeThoseOf records: [Record], in calendar: HealthCalendar,
        order: [String]
    ) async throws {
        let span = calendar.span(of: mayDay - 1...mayDay + 2)
        let days = try await store.statistics(of: .stepCount, by: .day, in: span)
        let hours = try await store.statistics(of: .stepCount, by: .hour, in: span)
        let samples = records.filter { $0.source != "Band" }
        func sum(in span: Range<Date>) -> Double? {
            bruteForceSum(samples, in: span) { order.firstIndex(of: $0) ?? 0 }
        }
        for day in days {
            var expected = sum(in: day.span)
            let totals = records.filter { record in
                record.source == "Band" && day.span.contains(record.start + Seconds.perDay / 2)
            }
            if let total = totals.max(by: { $0.value < $1.value }) {
                expected =
                    (expected ?? 0) + max(0, total.value - (sum(in: total.start..<total.end) ?? 0))
            }
            #expect(isNear(day.sum, expected))
            let hoursOfDay = hours.filter { day.span.contains($0.span.lowerBound) }
            #expect(isNear(day.sum ?? 0, hoursOfDay.compactMap(\.sum).reduce(0, +)))
        }
    }

    /// A first import takes its daily figures from the file, and `check` takes them from the rows.
    @Test(arguments: 0..<6)
    func `a first import's daily figures are those of its rows`(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        let day = Int(Seconds.perDay)
        let lengths = [0, 60, 3000, 20_000, 200_000, 40 * day]
        let records = (0..<400).map { index in
            // Two stretches of months, with an empty year between them.
            let stretch = at("2021-01-01") + Double(index % 2 * 500 * day)
            let start = stretch + Double(Int.random(in: 0..<100 * day, using: &random))
            let length = Double(lengths.randomElement(using: &random) ?? 0)
            let source = (Self.sources + ["App"]).randomElement(using: &random) ?? ""
            let record = Record(Double(index + 1), from: start, to: start + length, by: source)
            guard index.isMultiple(of: 3) else { return record }
            return record.of("HeartRate", in: index.isMultiple(of: 9) ? "count/s" : "count/min")
        }
        let store = try HealthStore.test()
        #expect(try await store.importing(export(records)).added == 400)
        #expect(try await store.statistics(of: .stepCount, by: .day).count { $0.sum != nil } > 200)
        #expect(try await store.check() == [])
    }

    @Test(arguments: 0..<12)
    func `two stores end the same, whatever the order and repetition of their changes`(
        seed: Int
    ) async throws {
        var random = SeededGenerator(seed: seed)
        let stores = [try HealthStore.test(), try HealthStore.test()]
        var files: [String] = []
        var anchors: [Anchor?] = [nil, nil]
        var records = (0..<4).map { Self.record(&random, value: $0 + 1) }
        for step in 10..<30 {
            let side = Int.random(in: 0...1, using: &random)
            let store = stores[side]
            let record = Self.record(&random, value: step)
            switch Int.random(in: 0..<4, using: &random) {
            case 0:
                let sync: Metadata = [
                    MetadataKey.syncIdentifier: "walk",
                    MetadataKey.syncVersion: .number(Double(Int.random(in: 1...4, using: &random))),
                ]
                try await store.save(
                    Sample(
                        .stepCount, Amount(record.value, .count), from: record.start,
                        to: record.end, metadata: sync)
                )
            case 1:
                records = records.dropFirst() + [record]
                try await store.importing(export(on: "2024-05-\(step)", records))
            case 2: try await store.delete(store.samples(of: .stepCount, limit: 1).map(\.id))
            default:
                if let file = files.randomElement(using: &random) {
                    try await store.importing(file)
                }
            }
            let file = try await store.changeFile(since: anchors[side])
            files.append(file.text)
            anchors[side] = file.next
        }
        let third = try HealthStore.test()
        for store in stores + [third] {
            for file in (files + files.prefix(5)).shuffled(using: &random) {
                try await store.importing(file)
            }
        }
        #expect(try await stores[0].contents() == stores[1].contents())
        #expect(try await stores[0].contents() == third.contents())
        #expect(try await third.check() == [])
    }

    @Test(arguments: ["plainly", "after both units", "deleted here", "deleted there"])
    func `stores that imported one sample in different units agree on it`(how: String) async throws
    {
        let stores = [try HealthStore.test(), try HealthStore.test()]
        try await stores[0].importing(
            export([Record(1.60934, "10:00", "10:10").of("DistanceCycling", in: "km")]))
        try await stores[1].importing(
            export([Record(1, "10:00", "10:10").of("DistanceCycling", in: "mi")]))
        if how == "after both units" {
            try await stores[0].importing(
                export(
                    on: "2024-05-11", [Record(1, "10:00", "10:10").of("DistanceCycling", in: "mi")])
            )
        }
        if how.hasPrefix("deleted") {
            try await stores[how == "deleted here" ? 0 : 1].deleteSamples(
                of: .distanceCycling, matching: .all)
        }
        let files = [try await stores[1].changeFile().text, try await stores[0].changeFile().text]
        for (store, file) in zip(stores, files) { try await store.importing(file) }
        #expect(try await stores[0].contents().count == (how.hasPrefix("deleted") ? 0 : 1))
        #expect(try await stores[0].contents() == stores[1].contents())
    }

    @Test func `undoing another store's changes does not spread back to it`() async throws {
        let laptop = try HealthStore.test()
        let server = try HealthStore.test()
        try await laptop.save(steps(5, "10:00", "11:00"))
        let file = try await laptop.changeFile().text
        try await server.undoImport(server.importing(file).number)
        try await laptop.importing(server.changeFile().text)
        #expect(try await [laptop.sum(), server.sum()] == [5, nil])
        try await server.importing(file)
        #expect(try await server.sum() == 5)
    }
}

/// Knows a store's samples only through its change feed.
private struct ChangeFollower {
    private(set) var ids: Set<UUID> = []
    private var anchor: Anchor?

    mutating func catchUp(with store: HealthStore) async throws {
        var page: Changes
        repeat {
            page = try await store.changes(since: anchor, limit: 4)
            ids.formUnion(page.added.map(\.id))
            ids.subtract(page.deleted.map(\.id))
            anchor = page.anchor
        } while page.hasMore
    }
}

extension Record {
    fileprivate var stepSample: Sample {
        Sample(.stepCount, Amount(value, .count), from: start, to: end, source: Source(source))
    }
}
