import CommandTable
import Console
import Exporters
import Foundation
import GenkiStore
import HealthJSON
import JSONText
import Platform
import Wording

/// One run of a command: its arguments, its store and its output.
@MainActor
final class Session {
    let arguments: Arguments
    let output = BufferedOutput(.standardOutput)
    let style = Style()
    let timeZone: TimeZone?
    var folder: URL
    private var opened: HealthStore?

    init(_ arguments: Arguments) throws {
        self.arguments = arguments
        guard arguments["data"] != "" else { throw UsageError("--data needs a folder.") }
        guard !(arguments.has("json") && arguments.has("csv")) else {
            throw UsageError("Give either --json or --csv.")
        }
        folder = arguments["data"].map { URL(filePath: $0) } ?? HealthStore.defaultFolder
        timeZone = try arguments["tz"].map { name in try usage { try TimeZone(named: name) } }
    }

    var wantsJSON: Bool { arguments.has("json") }
    var wantsText: Bool { !wantsJSON && !arguments.has("csv") }

    /// The store, with days counted in the zone of `--tz`.
    var store: HealthStore {
        get throws {
            let store = try storeInItsOwnZone
            return timeZone.map(store.counting) ?? store
        }
    }

    var storeInItsOwnZone: HealthStore {
        get throws {
            if let opened { return opened }
            var options = HealthStore.Options()
            if let patience = getenv("GENKI_PATIENCE").flatMap({ Double(String(cString: $0)) }),
                patience >= 0
            {
                options.patience = patience
            }
            let store = try HealthStore(folder: folder, options: options)
            opened = store
            return store
        }
    }

    func close() async { await opened?.close() }

    /// Runs a query whose every failure, but for the store's own, comes from what the person typed.
    func ask<Answer: Sendable>(_ query: @Sendable (Snapshot) throws -> Answer) async throws
        -> Answer
    {
        try await store.read { snapshot in try usage { try query(snapshot) } }
    }

    func moment(_ option: String) async throws -> Date? {
        guard let text = arguments[option] else { return nil }
        return try await ask { try $0.calendar().moment(text, now: $0.now.wholeSecond) }
    }

    func print(_ line: String = "") throws { try output.write(line + "\n") }

    /// Prints the JSON or the text, whichever was asked for.
    func reply(_ json: @autoclosure () throws -> JSON, _ text: @autoclosure () throws -> String)
        throws
    {
        try wantsJSON ? output.write(line: json()) : print(text().printable)
    }

    func warn(_ text: String) { try? File.standardError.write(text.printable + "\n") }

    /// Prints a listing as JSON, CSV or a table.
    /// - Parameter keys: The CSV's columns, which an empty listing needs too.
    func list<Item>(
        _ items: [Item], keys: [String], json: (Item) throws -> JSON, empty: String,
        columns: [Column<Item>]
    ) throws {
        if wantsJSON { return try output.write(line: .array(items.map(json))) }
        guard wantsText else {
            try output.write(CSV.line(keys.map(JSON.string)))
            for row in try items.map(json) { try output.write(CSV.line(keys.map { row[$0] })) }
            return
        }
        if items.isEmpty { warn(empty) } else { try print(style.table(items, columns)) }
    }
}

/// Turns a complaint about a value into one about usage, which has another exit status.
func usage<Value>(_ body: () throws -> Value) throws -> Value {
    do { return try body() } catch let error as HealthError
        where [.invalid, .notFound, .incompatibleUnits].contains(error.code)
    {
        throw UsageError(error.description)
    }
}

func number(_ text: String, for name: String) throws -> Double {
    guard let number = Double(text), number.isFinite else {
        throw UsageError("\(name) must be a number, not “\(text)”.")
    }
    return number
}

func uuid(_ text: String) throws -> UUID {
    guard let id = UUID(uuidString: text) else { throw UsageError("“\(text)” is not a UUID.") }
    return id
}

extension Option {
    static let csv = Option(flag: "csv", "Print CSV")
    static let range = [
        Option("from", "M", "The first moment, included"),
        Option("to", "M", "The last day, included; or a time, excluded"),
    ]
    static let unit = Option("unit", "U", "A HealthKit unit, such as km, mi, lb or count/min")
}
