import CommandTable
import GenkiStore
import Preferences
import Reports
import Wording

@MainActor
enum ListCommands {
    /// How many rows a table for people has when no range is given.
    static let screenful = 20

    static let all: [Command<Action>] = [
        Command(
            "types", "List the types in the store", options: [.csv], examples: ["types"], run: types
        ),
        Command(
            "sources", "List sources in the order in which they win, or reorder them",
            options: [
                Option("order", "NAME,...", "Put these first, in this order"),
                Option(flag: "reset", "Go back to Watch, iPhone, apps"),
                .csv,
            ],
            examples: ["sources", "sources --order \"Connect,My iPhone\""], run: sources),
        Command(
            "sleep", "List nights by stage; overlapping sources count once",
            options: [.from, .to, .csv],
            examples: ["sleep --from 14d"], run: sleep),
        Command(
            "rings", "List the Watch's activity rings", options: [.from, .to, .csv],
            examples: ["rings --from 7d"], run: rings),
        Command(
            "pressure", "List blood pressures, as pairs", options: [.from, .to, .csv],
            examples: ["pressure --from 2024 --csv"], run: pressures),
    ]

    private static func types(_ session: Session) async throws {
        let types = try await session.store.read { try $0.typeListing() }
        let hasRecords = try await session.store.read { try $0.hasRecords() }
        try session.output.list(
            types,
            empty: hasRecords
                ? "There are no samples. `genki records` and `genki ecg` list health records."
                : "The store is empty. `genki import export.zip` fills it.",
            columns: [
                Column("Type") { $0.type.name },
                Column(number: "Samples") { $0.count.grouped },
                Column("First") { types.calendar.day(of: $0.first).description },
                Column("Last") { types.calendar.day(of: $0.last).description },
            ])
    }

    private static func sources(_ session: Session) async throws {
        if session.arguments.hasAny("order", "reset") {
            try await reorderSources(session)
        }
        let sources = try await session.store.read { try $0.sourceListing() }
        try session.output.list(
            sources,
            empty: "The store has no sources yet.",
            columns: [
                Column(number: "Rank") { String($0.rank) },
                Column("Kind") { $0.source.kind.rawValue },
                Column(number: "Samples") { $0.source.count.grouped },
                Column("First") { sources.calendar.day(of: $0.source.span.lowerBound).description },
                Column("Last") { sources.calendar.day(of: $0.source.span.upperBound).description },
                Column("Source") { $0.source.name },
            ])
    }

    private static func reorderSources(_ session: Session) async throws {
        let arguments = session.arguments
        try await session.store.write { transaction in
            var names = arguments.list("order")
            // One source's name may itself have a comma in it.
            if let whole = arguments["order"],
                try transaction.sources().contains(where: { $0.name == whole })
            {
                names = [whole]
            }
            try checkingUsage { try transaction.putSourcesFirst(names) }
        }
    }

    private static func sleep(_ session: Session) async throws {
        let range = session.arguments.range
        let nights = try await session.ask { try $0.nightListing(in: range) }
        func column(_ title: String, _ time: @escaping (Night) -> Double) -> Column<Night> {
            Column(number: title) {
                time($0) > 0 ? time($0).roundedToMinutes.hoursAndMinutesText : noValue
            }
        }
        try session.output.list(
            shortened(nights, session), empty: "There is no sleep data.",
            columns: [
                Column("Woke on") { $0.day.withWeekday },
                column("Asleep", \.asleep), column("Deep", \.deep), column("REM", \.rem),
                column("Core", \.core), column("Awake", \.awake), column("In bed", \.inBed),
            ])
    }

    private static func rings(_ session: Session) async throws {
        let range = session.arguments.range
        let days = try await session.ask { try $0.ringListing(in: range) }
        func text(of ring: ActivitySummary.Ring?) -> String {
            guard let ring else { return noValue }
            return "\(ring.value.fixed()) / \(ring.goal.fixed()) \(ring.progress >= 1 ? "●" : "○")"
        }
        try session.output.list(
            shortened(days, session), empty: "There are no rings; they come from an Apple Watch.",
            columns: [
                Column { $0.day.withWeekday },
                Column(number: "Move, kcal") { text(of: $0.activeEnergy) },
                Column(number: "Exercise, min") { text(of: $0.exerciseTime) },
                Column(number: "Stand, h") { text(of: $0.standHours) },
            ])
    }

    private static func pressures(_ session: Session) async throws {
        let range = session.arguments.range
        let readings = try await session.ask { try $0.pressureListing(in: range) }
        try session.output.list(
            shortened(readings, session),
            empty: "There are no blood pressures. `genki add bloodPressure 120/80` saves one.",
            columns: [
                Column { readings.calendar.shortText($0.date) },
                Column(number: PressureReading.unit.symbol, text: \.text),
                Column("Source") { $0.systolic.source.name },
                Column(toCopy: "UUID") { $0.systolic.id.text },
            ])
    }

    /// Cuts a table for people to a screenful, unless they said where it starts.
    static func shortened<Row>(_ listing: Listing<Row>, _ session: Session) -> Listing<Row> {
        let count = listing.rows.count
        guard session.output.format == .text, !session.arguments.has("from"), count > screenful
        else {
            return listing
        }
        let isSorted = session.arguments.has("sort")
        let which = isSorted ? "first" : "latest"
        session.output.remark("The \(which) \(screenful) of \(count.grouped); --from shows more.")
        let rows = isSorted ? listing.rows.prefix(screenful) : listing.rows.suffix(screenful)
        return Listing(Array(rows), calendar: listing.calendar)
    }
}
