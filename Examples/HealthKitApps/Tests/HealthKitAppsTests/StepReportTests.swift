import HealthKit
import HealthKitTesting
import Testing

@testable import StepReport

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct StepReportTests {
    struct FakeServer: StepServer {
        let uploads = AsyncStream.makeStream(of: (steps: [Double], deleted: [UUID]).self)
        var known: [ServerWalk] = []

        func upload(added: [UUID: Double], deleted: [UUID]) {
            uploads.continuation.yield((added.values.sorted(), deleted))
        }
        func walks() -> [ServerWalk] { known }
    }

    let report = WeeklySteps(calendar: Export.calendar)
    let evening = HKQuantitySample(
        type: HKQuantityType(.stepCount), quantity: HKQuantity(unit: .count(), doubleValue: 700),
        start: Export.date,
        end: Export.date + 600)

    init() async throws {
        try await TestPhone.current.importExport(at: Export.file)
        try await report.requestAccessIfNeeded()
    }

    @Test func `days turn at three, count a walk once, and follow the Watch`() async throws {
        var weeks = report.totals(inWeekOf: Export.date).makeAsyncIterator()
        #expect(try await weeks.next() == [2500, 0, 5000, 0, 0, 0, 0])
        try await TestPhone.current.watch().save(evening)
        #expect(try await weeks.next() == [2500, 0, 5700, 0, 0, 0, 0])
    }

    @Test func `the server gets the history and then each change`() async throws {
        let server = FakeServer()
        let watch = try await TestPhone.current.watch()
        let uploading = Task { try await StepSync(server: server).uploadChanges() }
        defer { uploading.cancel() }
        var uploads = server.uploads.stream.makeAsyncIterator()
        #expect(await uploads.next()?.steps == [300, 400, 2000, 2100, 5000])
        try await watch.save(evening)
        #expect(await uploads.next()?.steps == [700])
        try await watch.delete(evening)
        #expect(await uploads.next()?.deleted == [evening.uuid])
    }

    @Test func `the server's correction replaces its walk, and a late old copy does not`()
        async throws
    {
        let oneDay: TimeInterval = 24 * 60 * 60
        let thursday = DateInterval(start: Export.date + oneDay, duration: 360)
        for (version, steps) in [(1, 600.0), (2, 650), (1, 600)] {
            try await StepSync(
                server: FakeServer(known: [
                    ServerWalk(id: "clinic", version: version, steps: steps, span: thursday)
                ])
            ).download()
        }
        #expect(try await report.totals(inWeekOf: Export.date).first { _ in true }?[3] == 650)
    }
}
