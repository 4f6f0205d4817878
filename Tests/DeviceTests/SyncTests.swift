import DemoData
import Exporters
import Fixtures
import Foundation
import GenkiExport
import GenkiImport
import GenkiStore
import HealthJSON
import HealthKit
import HealthKitTesting
import Platform
import Reports
import SyncClient
import Testing

/// All that a person would compare between two stores.
private struct Figures: Equatable {
    var days: [String] = []
    var nights: [String] = []
    var workouts: [String] = []
    var sampleCounts: [String: Int] = [:]

    init(of store: HealthStore) async throws {
        self = try await store.read { try Figures($0) }
    }

    private init(_ snapshot: Snapshot) throws {
        let period = mayDay - 30...mayDay
        func text(_ number: Double?) -> String {
            number.map { String(format: "%.5g", $0) } ?? "none"
        }
        for type in try snapshot.types().map(\.type).sorted() where type.isQuantityOrCategory {
            sampleCounts[type.name] = try snapshot.samples(of: type).count { !$0.isSummary }
            guard type.kind == .quantity else { continue }
            for day in try snapshot.statistics(of: type, by: .day, in: tokyo.span(of: period)) {
                days.append(
                    "\(type.name) \(day.span.lowerBound) \(text(type.aggregation == .cumulative ? day.sum : day.average))"
                )
            }
        }
        nights = try snapshot.nights(on: period).map { "\($0)" }
        workouts = try snapshot.samples(of: .workout).map {
            let workout = $0.workout
            return """
                \($0.start) \($0.end) \($0.source.name) \(workout?.activity.name ?? "") \(text($0.duration)) \
                \(text(workout?.distance?.value(in: .meter))) \(text(workout?.energy?.value(in: .kilocalorie))) \
                \(workout?.routePointCount ?? 0)
                """
        }
    }

    func expectEqual(to other: Figures, sourceLocation: SourceLocation = #_sourceLocation) {
        #expect(
            Set(days).symmetricDifference(other.days).sorted() == [], sourceLocation: sourceLocation
        )
        #expect(nights == other.nights, sourceLocation: sourceLocation)
        #expect(workouts == other.workouts, sourceLocation: sourceLocation)
        #expect(sampleCounts == other.sampleCounts, sourceLocation: sourceLocation)
    }
}

@MainActor
struct SyncTests {
    /// An `export.zip` of ten made-up days, from an iPhone and a Watch.
    private func makeExport(for person: Person) async throws -> URL {
        let store = try HealthStore.inMemory(options: .test(clock: person.clock))
        _ = try await DemoData.fill(store, days: 10)
        let url = person.folder.url.appending(path: "export.zip")
        try await store.read { snapshot in
            let output = BufferedOutput(try File(writing: url.path))
            try snapshot.export(nil, matching: .all, as: .xml, to: output)
            try output.flush()
        }
        return url
    }

    private func figures(ofImporting export: URL, for person: Person) async throws -> Figures {
        let store = try HealthStore.inMemory(options: .test(clock: person.clock))
        try await store.importFile(at: export)
        return try await Figures(of: store)
    }

    @Test(arguments: [1, 2, 3])
    func `a sync with faults at every step equals the import of the export`(seed: Int)
        async throws
    {
        try await Person.run { person in
            let export = try await makeExport(for: person)
            try await person.health.importExport(at: export)
            let server = try HomeServer(clock: person.clock)
            var phone = try await PairedPhone(person, code: server.code())
            phone.pageCapacity = 300

            let generator = Shared(SeededGenerator(seed: seed))
            let faults = Shared<[Network.Fault]>([])
            let health = person.health
            person.network.nextFault.value = {
                if Int.random(in: 0..<8, using: &generator.value) == 0 { health.lock() }
                guard Bool.random(using: &generator.value) else { return nil }
                let all = Network.Fault.allCases
                faults.value.append(all[(faults.value.count + seed) % all.count])
                return faults.value.last
            }
            var tries = 0
            while (try? await phone.sync()) == nil {
                try await health.unlock()
                tries += 1
                if tries == 3 { try await server.backUp() }
                if tries == 8 { try await server.restore() }
                try #require(tries < 200)
            }
            #expect(tries > 8)
            #expect(Set(faults.value) == Set(Network.Fault.allCases))

            let expected = try await figures(ofImporting: export, for: person)
            #expect(expected.nights.count >= 9 && expected.workouts.count >= 3)
            try await Figures(of: server.store).expectEqual(to: expected)

            let report = try await server.store.importFile(at: export)
            #expect(report.added == 0 && report.workouts == 0)
            try await Figures(of: server.store).expectEqual(to: expected)
        }
    }

    @Test func `ECGs and states of mind are sent only where they are chosen`() async throws {
        try await Person.run { person in
            for file in [ecgFile(), autoExport(stateOfMind: [moodEntry()])] {
                try await person.health.store.importing(file)
            }
            let server = try HomeServer(clock: person.clock)
            let code = try await server.code()
            try await PairedPhone(person, code: code, groups: SyncGroup.usual).sync()
            #expect(try await server.store.records().isEmpty)

            let phone = try await PairedPhone(person, code: code, groups: [.ecg, .mood])
            try await phone.sync()
            let sent = try await server.store.records()
            let own = try await person.health.store.records()
            #expect(sent.map(\.record) == own.map(\.record) && sent.count == 2)
            #expect(sent.map(\.attachment) == own.map(\.attachment))
            #expect(try await server.store.importing(ecgFile()).records == 0)

            try await person.health.store.delete(own.map(\.id))
            try await phone.sync()
            #expect(try await server.store.records().isEmpty)
        }
    }

    @Test func `a sync after the export adds nothing`() async throws {
        try await Person.run { person in
            let export = try await makeExport(for: person)
            try await person.health.importExport(at: export)
            let server = try HomeServer(clock: person.clock)
            try await server.store.importFile(at: export)
            let expected = try await Figures(of: server.store)
            let phone = try await PairedPhone(person, code: server.code())
            try await phone.sync()
            try await Figures(of: server.store).expectEqual(to: expected)
        }
    }

    @Test func `a new phone that lacks the history takes nothing away`() async throws {
        try await Person.run { person in
            let export = try await makeExport(for: person)
            let server = try HomeServer(clock: person.clock)
            try await server.store.importFile(at: export)
            let before = try await server.store.sums(from: mayDay - 9, through: mayDay)

            // It has been carried for an hour of yesterday, and of today.
            try await person.walk(kilometers: 0.1, from: at("2024-04-30 03:00"))
            try await person.walk(kilometers: 0.2, from: at("03:00"))
            try await PairedPhone(person, code: server.code()).sync()
            let after = try await server.store.sums(from: mayDay - 9, through: mayDay)
            #expect(
                zip(after, before).map { ($0 - $1).rounded() } == [
                    0, 0, 0, 0, 0, 0, 0, 0, 125, 250,
                ])
        }
    }

    @Test func `the recent days go first, and an hour's changes are one request`() async throws {
        try await Person.run { person in
            for day in (0..<30).reversed() {
                try await person.walk(kilometers: 1, from: tokyo.start(of: mayDay - day))
            }
            let server = try HomeServer(clock: person.clock)
            var phone = try await PairedPhone(person, code: server.code(), groups: [.activity])
            phone.pageCapacity = 16
            let network = person.network
            network.nextFault.value = { network.bodies.value.count > 2 ? .requestLost : nil }
            await #expect(throws: HealthError.self) { try await phone.sync() }
            let early = try await server.store.sums(from: mayDay - 29, through: mayDay)
            #expect(
                early.suffix(7).allSatisfy { $0 == 1250 } && early.prefix(20).allSatisfy { $0 == 0 }
            )

            network.nextFault.value = { nil }
            try await phone.sync()
            network.bodies.value = []
            try await person.walk(kilometers: 2, from: at("11:00"))
            try await phone.sync()
            #expect(network.bodies.value.count == 1)
            #expect(try await server.store.sum() == 3750)
        }
    }

    @Test func `a deletion lowers the day, also on a server that was restored`() async throws {
        try await Person.run { person in
            try await person.walk(kilometers: 4, from: at("2024-04-30 08:00"))
            try await person.walk(kilometers: 2, from: at("2024-04-30 10:00"))
            let server = try HomeServer(clock: person.clock)
            let phone = try await PairedPhone(person, code: server.code())
            try await phone.sync()
            try await server.backUp()

            let mistaken = try await person.health.store.samples(of: .stepCount)[0]
            try await person.health.store.delete([mistaken.id])
            try await person.walk(kilometers: 1, from: at("08:00"))
            try await phone.sync()
            #expect(try await server.store.sums(from: mayDay - 1, through: mayDay) == [2500, 1250])

            try await server.restore()
            #expect(try await server.store.sums(from: mayDay - 1, through: mayDay) == [7500, 0])
            try await phone.sync()
            #expect(try await server.store.sums(from: mayDay - 1, through: mayDay) == [2500, 1250])
        }
    }

    @Test func `a phone cannot delete what the person imported first`() async throws {
        try await Person.run { person in
            let text = export(
                on: "2024-05-01 11:00",
                [Record(500, "08:00", "09:00"), Record(70, "10:00", "10:30")])
            let server = try HomeServer(clock: person.clock)
            try await server.store.importing(text)
            try await person.health.store.importing(text)
            let phone = try await PairedPhone(person, code: server.code())
            try await phone.sync()
            try await person.health.store.delete([person.health.store.samples(of: .stepCount)[0].id]
            )
            try await phone.sync()
            #expect(try await server.store.sum() == 570)
        }
    }

    @Test func `the total of Health stands where it is 3 percent under our count`() async throws {
        try await Person.run { person in
            // This person's Health prefers the phone, which counted less than the Watch.
            try await person.health.store.save([
                steps(1000, "08:00", "09:00", by: "My Watch"),
                steps(970, "08:00", "09:00", by: "My iPhone"),
            ])
            try await person.health.store.setSourceOrder(["My iPhone"])
            let server = try HomeServer(clock: person.clock)
            let phone = try await PairedPhone(person, code: server.code())
            try await phone.sync()
            #expect(try await server.store.sum() == 1000)

            person.wait(until: at("2024-05-02 00:30"))
            try await phone.sync()
            #expect(try await server.store.sum() == 970)
            let report = try await server.store.read {
                try TypeReport(
                    ofTypeNamed: "steps", .init(length: .week, day: mayDay), opening: nil, from: $0)
            }
            #expect(report.disagreements.map { [$0.healthTotal, $0.ownCount] } == [[970, 1000]])

            let records = [
                Record(1000, "08:00", "09:00", by: "My Watch"),
                Record(970, "08:00", "09:00", by: "My iPhone"),
            ]
            #expect(try await server.store.importing(export(records)).added == 0)
            #expect(try await server.store.sum() == 970)
        }
    }

    @Test func `an impossible sample is named, and holds nothing else up`() async throws {
        try await Person.run { person in
            try await person.health.store.save([
                steps(777, "08:00", "09:00"), steps(1000, "10:00", "11:00"),
            ])
            person.network.rewrite.value = { page in
                page.replacing(/"samples":"([^"]+)"/) { match in
                    let rows = (SyncedRow.rows(in: String(match.1)) ?? []).map { row in
                        SyncedRow(
                            id: row.id, start: Date(timeIntervalSince1970: row.start),
                            end: Date(timeIntervalSince1970: row.end),
                            value: row.value == 777 ? -777 : row.value)
                    }
                    return #""samples":"\#(SyncedRow.text(of: rows))""#
                }
            }
            let server = try HomeServer(clock: person.clock)
            let status = try await PairedPhone(person, code: server.code()).sync()
            #expect(status.lastFinished != nil)
            #expect(status.warning?.hasSuffix("StepCount: its value is negative") == true)
            let samples = try await server.store.read { try $0.samples(of: .stepCount) }
            #expect(samples.filter { !$0.isSummary }.map(\.start) == [at("10:00")])
        }
    }

    @Test func `a certificate that is not the pinned one is explained`() async throws {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            let phone = try await PairedPhone(person, code: server.code())
            person.network.nextFault.value = { throw URLError(.cancelled) }
            let error = await #expect(throws: HealthError.self) { try await phone.sync() }
            #expect(error?.description.contains("is not the one to trust") == true)
        }
    }

    @Test func `a route that comes late joins its workout`() async throws {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            let phone = try await PairedPhone(person, code: server.code(), groups: [.workouts])
            let watch = try await person.health.watch()
            let workout = HKWorkout(activityType: .walking, start: at("08:00"), end: at("08:10"))
            try await watch.save(workout)
            try await phone.sync()
            try await watch.addRoute(straightWalk(from: at("08:00"), seconds: 600), to: workout)
            try await phone.sync()
            #expect(try await server.store.workouts().map(\.routePointCount) == [61])
            try await watch.delete(workout)
            try await phone.sync()
            #expect(try await server.store.workouts().isEmpty)
        }
    }

    @Test func `a route of a whole day is thinned to what the server takes`() async throws {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            let phone = try await PairedPhone(person, code: server.code(), groups: [.workouts])
            let start = at("2024-04-30 06:00")
            let route = (0..<51_000).map {
                RoutePoint(
                    date: start + Double($0), latitude: 35 + Double($0) / 1e5, longitude: 135,
                    altitude: 10)
            }
            let watch = try await person.health.watch()
            let workout = HKWorkout(activityType: .hiking, start: start, end: start + 51_000)
            try await watch.save(workout)
            try await watch.addRoute(route, to: workout)
            try await phone.sync()
            #expect(try await server.store.workouts().map(\.routePointCount) == [45_000])
        }
    }

    @Test func `a type that was refused at first is sent whole once it is allowed`() async throws {
        try await Person.run { person in
            person.health.answerPermissionSheets(with: .denyAll)
            try await person.walk(kilometers: 4, from: at("2024-03-01 08:00"))
            let server = try HomeServer(clock: person.clock)
            let phone = try await PairedPhone(person, code: server.code())
            try await phone.sync()
            #expect(try await server.store.contents().isEmpty)
            try await person.health.store.grant([.readEverything], to: "Genki")
            try await phone.sync()
            #expect(try await server.store.sum(on: Day(year: 2024, month: 3, day: 1)) == 5000)
        }
    }
}

extension HealthStore {
    fileprivate func sums(from first: Day, through last: Day) async throws -> [Double] {
        try await statistics(of: .stepCount, by: .day, in: tokyo.span(of: first...last)).map {
            $0.sum ?? 0
        }
    }
}
