import Foundation
@_exported import HealthCore
import Platform

/// A person's health data, with HealthKit's semantics, in one SQLite file.
///
/// ```swift
/// let store = try HealthStore()
/// try await store.save(Sample(.stepCount, 800, from: start, to: end))
/// for try await week in store.liveTotals(of: .stepCount, by: .day, in: lastWeek) {
///     chart.show(week)
/// }
/// ```
///
/// A store that is opened this way acts for the person and sees everything; ``client(named:)``
/// gives a view that sees only what the person allows. Any number of tasks and processes may use
/// one store at once.
public final class HealthStore: Sendable {
    /// What a store takes from its surroundings.
    public struct Options: Sendable {
        /// The clock.
        public var now: @Sendable () -> Date = { Date() }
        /// The computer's time zone, which a new store starts with and a first import prefers.
        public var timeZone: @Sendable () -> TimeZone = { Computer.timeZone }
        /// How many seconds a write waits for another process before it fails as `busy`.
        public var patience: TimeInterval = 60
        /// Asks the person when a client wants access. With none, requests wait for an answer in
        /// Genki's apps.
        public var prompt: (any AuthorizationPrompt)?

        /// Makes the default options.
        public init() {}
    }

    let database: Database
    let options: Options
    /// The client that this view of the store acts for; nil where it acts for the person.
    package let clientName: String?
    /// The calendar that this view counts days in; nil for the store's own.
    let calendarOverride: HealthCalendar?

    /// The folder that the `genki` command uses: `$GENKI_DATA`, else `$XDG_DATA_HOME/genki`.
    public static var defaultFolder: URL {
        if let folder = environmentVariable("GENKI_DATA") {
            return URL(filePath: folder)
        }
        if let dataHome = environmentVariable("XDG_DATA_HOME") {
            return URL(filePath: dataHome + "/genki")
        }
        let home = environmentVariable("HOME") ?? NSHomeDirectory()
        return URL(filePath: home + "/.local/share/genki")
    }

    /// Opens the store in a folder, making both where they do not exist.
    /// - Throws: ``/HealthCore/HealthError`` where the file is damaged, foreign or of a newer
    ///   format. It stays untouched.
    public convenience init(
        folder: URL = HealthStore.defaultFolder, options: Options = Options()
    ) throws {
        self.init(try Database(folder: folder.path, options: options), options: options)
    }

    /// Makes an empty store that lives only as long as this object, for tests and previews.
    public static func inMemory(options: Options = Options()) throws -> HealthStore {
        HealthStore(try Database(folder: nil, options: options), options: options)
    }

    private init(
        _ database: Database, options: Options, client: String? = nil,
        calendar: HealthCalendar? = nil
    ) {
        self.database = database
        self.options = options
        clientName = client
        calendarOverride = calendar
    }

    /// The same store as a named client sees it. A client's view cannot be turned into another's.
    public func client(named name: String) -> HealthStore {
        let name = name.isEmpty ? "Unnamed client" : name
        return HealthStore(
            database, options: options, client: clientName ?? name, calendar: calendarOverride)
    }

    /// The same store with days counted in another time zone. Its own setting does not change.
    public func counting(daysIn timeZone: TimeZone) -> HealthStore {
        let calendar = HealthCalendar(timeZone: timeZone)
        return HealthStore(database, options: options, client: clientName, calendar: calendar)
    }

    /// Closes the store's files. A later call opens them again.
    public func close() async {
        await database.close()
    }

    package var now: Date { options.now() }
    package var folder: String? { database.folder }
    /// Where working files go: beside the store, which is private and has room for its data.
    package var scratchFolder: String { folder ?? NSTemporaryDirectory() }
}
