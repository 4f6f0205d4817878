import Caffeine
import CaffeineStorage
import Foundation
import GenkiImport
import HTTPServer
import JSONText
import Sharing
import WalkStorage

/// The route of Genki's own phone app.
@MainActor
enum SyncAPI {
    static let routes: [Route] = [
        .endpoint(
            "POST", "sync",
            Operation(
                id: "sync",
                summary: "Apply a page of HealthKit's changes, whole. Sending it again is harmless",
                parameters: [
                    .flag("partial", "Skip bad entries, and do not refuse the page for them")
                ],
                body: "SyncPage", answer: "SyncReport"),
            takesUpload: true, handle: sync)
    ]

    private static func sync(_ call: Call) async throws -> Response {
        let report = try await WritingAPI.importBody(of: call, as: ImportInput.syncPage)
        var json: JSON = [
            "added": report.added, "existing": report.existing, "workouts": report.workouts,
            "deleted": report.sync?.deleted, "skipped": report.skipped, "warnings": report.warnings,
        ]
        if let outcome = report.sync {
            json["app"] = try await JSON(parsing: answer(to: outcome, in: call).sortedJSON())
        }
        return .json(json)
    }

    private static func answer(to outcome: SyncOutcome, in call: Call) async throws -> SyncAnswer {
        let greeting = try greeting(in: outcome)
        let wanted = outcome.outdatedTotals.map {
            WantedTotal(type: $0.type.identifier, at: $0.date)
        }
        // Coins and drinks are the person's, and no token's samples.
        let store = call.site.store
        var answer = try await store.read { snapshot in
            let hasAll = try greeting.store.map(snapshot.hasAll)
            return SyncAnswer(
                store: try snapshot.syncReceipt(), startsAgain: hasAll == false,
                wantedTotals: wanted)
        }
        guard !outcome.greeting.isNull, try await call.store.read({ try $0.allows(.actAsPhone) })
        else { return answer }

        let walk = StoreWalkLog(store)
        let caffeine = StoreCaffeineLog(store)
        try await greeting.shared?.merge(intoWalk: walk, caffeine: caffeine)
        let shared = try await SharedApps(walk: walk, caffeine: caffeine)
        answer.version = try shared.version()
        answer.shared = answer.version == greeting.version ? nil : shared
        answer.drinks = try await store.read(drinksLoggedHere)
        return answer
    }

    private static func greeting(in outcome: SyncOutcome) throws -> SyncGreeting {
        guard !outcome.greeting.isNull else { return SyncGreeting() }
        guard
            let greeting = try? JSONDecoder().decode(
                SyncGreeting.self, from: Data(outcome.greeting.text.utf8))
        else {
            throw Choices.unreadable
        }
        return greeting
    }

    @Sendable private nonisolated static func drinksLoggedHere(in snapshot: Snapshot) throws
        -> [StoredDose]
    {
        let since = snapshot.now - SyncAnswer.daysOfDrinks * Seconds.perDay
        let isOwn: SampleFilter = .source(Source.genki.name) && .start(.greaterOrEqual, since)
        let samples = try snapshot.samples(of: .dietaryCaffeine, matching: isOwn)
        // The phone's app is called Genki too, and what it sent has HealthKit's UUID.
        return samples.filter { $0.detail.externalID == nil }.compactMap(Dose.init).map(
            StoredDose.init)
    }
}
