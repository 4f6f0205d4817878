import CommandTable
import Exporters
import GenkiStore
import HealthJSON
import JSONText
import Platform
import Preferences
import Reports
import Wording

enum ListCommands {
    /// How many rows a table for people has when no range is given.
    private static let screenful = 20

    static let all: [Command<Action>] = [
        Command(
            "samples TYPE", "List samples as they were recorded",
            options: Option.range + [
                Option("source", "NAME", "Only from this source"),
                Option("limit", "N", "At most this many"),
                Option("sort", choices: ["start", "-start"], "Oldest or newest first"), .unit, .csv,
            ],
            examples: [
                "samples weight --sort -start --limit 5", "samples steps --from yesterday --json",
            ], samples),
        Command(
            "types", "List the types in the store", options: [.csv], examples: ["types"], types),
        Command(
            "sources", "List sources in the order in which they win, or reorder them",
            options: [
                Option("order", "NAME,...", "Put these first, in this order"),
                Option(flag: "reset", "Go back to Watch, iPhone, apps"), .csv,
            ],
            examples: ["sources", "sources --order \"Connect,My iPhone\""], sources),
        Command(
            "workouts", "List workouts", options: Option.range + [.csv],
            examples: ["workouts --from 30d"], workouts),
        Command(
            "sleep", "List nights by stage; overlapping sources count once",
            options: Option.range + [.csv],
            examples: ["sleep --from 14d"], sleep),
        Command(
            "rings", "List the Watch's activity rings", options: Option.range + [.csv],
            examples: ["rings --from 7d"],
            rings),
    ]

    @MainActor private static func samples(_ session: Session) async throws {
        let arguments = session.arguments
        let (unit, given) = (
            arguments["unit"].map { HealthUnit($0) },
            try arguments.integer("limit", in: 0...Int.max)
        )
        let (type, filter, calendar) = try await session.ask { snapshot in
            let type = try snapshot.type(named: arguments.operands[0])
            if let unit, let own = type.canonicalUnit, unit.isKnown {
                _ = try own.convert(1, to: unit)
            }
            return (
                type,
                try snapshot.filter(
                    from: arguments["from"], to: arguments["to"], source: arguments["source"]),
                try snapshot.calendar()
            )
        }
        let isGlance =
            session.wantsText && given == nil
            && ["from", "to", "sort"].allSatisfy { !arguments.has($0) }
        let (order, limit): (SampleOrder, Int?) =
            isGlance
            ? (.newestFirst, screenful)
            : (arguments["sort"] == "-start" ? .newestFirst : .oldestFirst, given)
        guard session.wantsText else {
            let wantsJSON = session.wantsJSON
            return try await session.store.read { snapshot in
                let output = BufferedOutput(.standardOutput)
                var count = 0
                try output.write(wantsJSON ? "[" : SampleCSV.header)
                try snapshot.forEachSample(of: type, matching: filter, order: order) { sample in
                    guard count != limit else { return false }
                    try output.write(
                        wantsJSON
                            ? (count == 0 ? "" : ",\n") + sample.json(in: calendar, unit: unit).text
                            : SampleCSV.line(sample, in: calendar, unit: unit))
                    count += 1
                    return true
                }
                try output.write(wantsJSON ? "]\n" : "")
                try output.flush()
            }
        }
        let found = try await session.store.samples(
            of: type, matching: filter, order: order, limit: limit ?? 10_000)
        func value(_ sample: Sample) -> String {
            unit.flatMap { unit in (try? sample.quantity?.value(in: unit)).map(unit.text) }
                ?? sample.valueText
        }
        try session.list(
            isGlance ? found.reversed() : found, keys: [], json: { _ in .null },
            empty: "No \(type.name) samples match.",
            columns: [
                Column("Start") { calendar.shortText($0.start) },
                Column(number: "Lasts") { $0.end > $0.start ? $0.duration.stopwatch : "" },
                Column(number: "Value", value),
                Column("Source") { $0.source.name + ($0.isSummary ? " (summary)" : "") },
                Column("UUID") { $0.id.text },
            ])
        if given == nil, found.count == limit ?? 10_000 {
            session.warn(
                "Only \(isGlance ? "the latest" : "the first") \(found.count.grouped) are shown. Use --from, --limit, --json or --csv for more."
            )
        }
    }

    @MainActor private static func types(_ session: Session) async throws {
        let (types, calendar) = try await session.store.read { (try $0.types(), try $0.calendar()) }

        try session.list(
            types.filter(\.type.isQuantityOrCategory),
            keys: ["type", "count", "first", "last", "name"], json: { $0.json(in: calendar) },
            empty: "The store is empty. `genki import export.zip` fills it.",
            columns: [
                Column("Type") { $0.type.name }, Column(number: "Samples") { $0.count.grouped },
                Column("First") { calendar.day(of: $0.first).description },
                Column("Last") { calendar.day(of: $0.last).description },
            ])
    }

    @MainActor private static func sources(_ session: Session) async throws {
        let store = try session.store
        if session.arguments.has("order") || session.arguments.has("reset") {
            let known = try await store.sources().map(\.name)
            let whole = session.arguments["order"].flatMap { known.contains($0) ? [$0] : nil }
            // Names have curly quotes and no-break spaces that nobody types.
            let order = try (whole ?? session.arguments.list("order")).map { name in
                let matches =
                    known.contains(name) ? [name] : known.filter { $0.folded == name.folded }
                guard matches.count == 1 else {
                    throw UsageError("There is no source “\(name)”.\(name.suggestion(from: known))")
                }
                return matches[0]
            }
            try await store.setSourceOrder(order)
        }
        try session.list(
            Array(zip(1..., try await store.sources())), keys: ["rank", "name", "kind", "count"],
            json: {
                ["rank": $0.0, "name": $0.1.name, "kind": $0.1.kind.rawValue, "count": $0.1.count]
            },
            empty: "The store has no sources yet.",
            columns: [
                Column(number: "Rank") { String($0.0) }, Column("Kind") { $0.1.kind.rawValue },
                Column(number: "Samples") { $0.1.count.grouped }, Column("Source") { $0.1.name },
            ])
    }

    @MainActor private static func workouts(_ session: Session) async throws {
        let arguments = session.arguments
        let (workouts, calendar, unit) = try await session.ask {
            (
                try $0.samples(
                    of: .workout, matching: $0.filter(from: arguments["from"], to: arguments["to"])),
                try $0.calendar(), try $0.distanceUnit()
            )
        }
        try session.list(
            latest(workouts, session),
            keys: [
                "uuid", "activity", "start", "end", "duration", "distance", "energy", "routePoints",
                "source",
            ],
            json: { $0.workoutJSON(in: calendar) }, empty: "There are no workouts.",
            columns: [
                Column("Start") { calendar.shortText($0.start) }, Column("Activity", \.valueText),
                Column(number: "Time") { $0.duration.stopwatch },
                Column(number: "Distance") {
                    $0.workout?.distance.map {
                        unit.distanceText($0.value(in: .meter), decimals: 2)
                    } ?? noValue
                },
                Column("Route") { $0.workout?.routePointCount ?? 0 > 0 ? "yes" : "" },
                Column("UUID") { $0.id.text },
            ])
    }

    @MainActor private static func sleep(_ session: Session) async throws {
        let arguments = session.arguments
        let nights = try await session.ask {
            try $0.nights(on: $0.days(from: arguments["from"], to: arguments["to"]))
        }
        let stages: [(String, (Night) -> Double)] = [
            ("Asleep", \.asleep), ("Deep", \.deep), ("REM", \.rem), ("Core", \.core),
            ("Awake", \.awake),
            ("In bed", \.inBed),
        ]
        try session.list(
            latest(nights, session),
            keys: ["night", "asleep", "inBed", "core", "deep", "rem", "unspecified", "awake"],
            json: \.json, empty: "There is no sleep data.",
            columns: [Column("Woke on") { $0.day.withWeekday }]
                + stages.map { title, time in
                    Column(number: title) { time($0) > 0 ? time($0).hoursAndMinutes : noValue }
                })
    }

    @MainActor private static func rings(_ session: Session) async throws {
        let arguments = session.arguments
        let days = try await session.ask {
            try $0.activitySummaries(on: $0.days(from: arguments["from"], to: arguments["to"]))
        }
        let rings: [(String, (ActivitySummary) -> ActivitySummary.Ring?)] = [
            ("Move, kcal", \.activeEnergy), ("Exercise, min", \.exerciseTime),
            ("Stand, h", \.standHours),
        ]
        func text(_ ring: ActivitySummary.Ring) -> String {
            "\(ring.value.fixed()) / \(ring.goal.fixed()) \(ring.goal > 0 && ring.value >= ring.goal ? "●" : "○")"
        }
        try session.list(
            latest(days, session),
            keys: ActivitySummary(day: Day(number: 0)).json.members.map(\.key), json: \.json,
            empty: "There are no rings; they come from an Apple Watch.",
            columns: [Column("") { $0.day.withWeekday }]
                + rings.map { title, ring in Column(number: title) { ring($0).map(text) ?? noValue }
                })
    }

    @MainActor private static func latest<Item>(_ items: [Item], _ session: Session) -> [Item] {
        guard session.wantsText, !session.arguments.has("from"), items.count > screenful else {
            return items
        }
        session.warn("The latest \(screenful) of \(items.count.grouped); --from shows more.")
        return items.suffix(screenful)
    }
}
