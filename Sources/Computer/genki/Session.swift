import CommandTable
import Foundation
import GenkiStore
import Platform
import Reports
import Wording

/// One run of a command: its arguments, its store and its output.
@MainActor
final class Session {
    let arguments: Arguments
    let output: Output
    /// From `--tz`.
    let timeZone: TimeZone?
    /// It may be changed until the store is first used.
    var folder: URL
    private var openStore: HealthStore?

    init(_ arguments: Arguments) throws {
        guard arguments["data"] != "" else { throw UsageError("--data needs a folder.") }
        self.arguments = arguments
        output = try Output(arguments)
        folder = arguments["data"].map { URL(filePath: $0) } ?? HealthStore.defaultFolder
        timeZone = try checkingUsage { try arguments["tz"].map(TimeZone.init(named:)) }
    }

    /// Runs a command. Whether it succeeds or not, its output is written and the store is closed.
    func run(_ action: Action) async throws {
        if let path = arguments["output"] {
            try StoreFiles.requireOutside(path, ofStoreIn: folder.path)
        }
        do {
            try await action(self)
            try output.flush()
        } catch {
            try? output.flush()
            await openStore?.close()
            throw error
        }
        await openStore?.close()
    }

    /// The store, with days counted in the zone of `--tz`.
    var store: HealthStore {
        get throws {
            guard let timeZone else { return try storeInItsOwnZone }
            return try storeInItsOwnZone.counting(daysIn: timeZone)
        }
    }

    var storeInItsOwnZone: HealthStore {
        get throws {
            if let openStore { return openStore }
            var options = HealthStore.Options()
            if let patience = Double(environmentVariable("GENKI_PATIENCE") ?? ""), patience >= 0 {
                options.patience = patience
            }
            let store = try HealthStore(folder: folder, options: options)
            openStore = store
            return store
        }
    }

    /// Runs a query whose every failure, but for the store's own, comes from what the person typed.
    func ask<Answer: Sendable>(_ query: @Sendable (Snapshot) throws -> Answer) async throws
        -> Answer
    {
        try await store.read { snapshot in try checkingUsage { try query(snapshot) } }
    }

    /// An operand that is a UUID, or the short ID of a workout or a record.
    func id(_ text: String) async throws -> UUID {
        guard let id = try await store.read({ try $0.id(typedAs: text) }) else {
            throw UsageError("“\(text)” is not a UUID, or the ID of a workout or a record.")
        }
        return id
    }

    /// The moment in an option, where it was given.
    func moment(_ option: String) async throws -> Date? {
        guard let text = arguments[option] else { return nil }
        return try await ask { try $0.calendar().moment(text, now: $0.now.wholeSecond) }
    }
}
