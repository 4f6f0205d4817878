import Foundation
import GenkiStore
import ImportSupport

/// A made-up history of someone with an iPhone and a Watch.
package enum DemoData {
    private static let format = "Demo data"

    /// Fills a store up to the present. Refuses one that holds anything real.
    package static func fill(_ store: HealthStore, days: Int) async throws -> ImportReport {
        guard try await store.read(holdsNothingReal) else {
            throw HealthError(
                .invalid, "This store holds real data, so it gets no demo data.",
                remedy: .useAnotherStore)
        }
        let calendar = try await store.calendar()
        let now = store.now
        let today = calendar.day(of: now)
        let spool = Spool(in: store.scratchFolder)
        var findings = FileFindings(format: format)
        let firstMade = try await store.imports().first { !$0.isUndone }?.date ?? now
        let person = DemoPerson(firstMadeOn: calendar.day(of: firstMade))
        let eve = today - days
        var slept = DemoDay(eve, of: person, afterSleeping: DemoDay.usualSleep, in: calendar)
            .comingSleep
        for day in eve + 1...today {
            let demo = DemoDay(day, of: person, afterSleeping: slept, in: calendar)
            slept = demo.comingSleep
            if day < today {
                findings.rings.append(demo.rings)
            }
            for sample in demo.samples where sample.end <= now {
                try spool.append(sample, origin: .export)
            }
        }
        return try await store.commit(
            spool, findings: findings, file: "demo", options: ImportOptions())
    }

    @Sendable private static func holdsNothingReal(_ snapshot: Snapshot) throws -> Bool {
        let imports = try snapshot.imports()
        let isDemo = !imports.isEmpty && imports.allSatisfy { $0.format == format || $0.isUndone }
        return try isDemo || snapshot.types().isEmpty
    }
}
