import CommandTable
import Foundation
import GenkiStore
import JSONText
import Preferences
import Wording

enum ConfigCommands {
    static let all: [Command<Action>] = [
        Command(
            "config", "Show the store's settings, and suggest changes of time zone",
            examples: ["config"], show),
        Command(
            "config timezone ZONE",
            "Set the time zone; with --from, from that day on, and `none` removes that change",
            options: [Option("from", "DATE", "The first day in the new zone")],
            examples: [
                "config timezone Asia/Tokyo", "config timezone Europe/Paris --from 2024-05-01",
            ], timeZone),
        Command(
            "config unit TYPE UNIT", "Choose a type's unit; `export` goes back to the phone's",
            examples: ["config unit weight lb"]
        ) { session in
            let operands = session.arguments.operands
            try await change(session) {
                try $0.setPreferredUnit(
                    operands[1] == "export" ? nil : HealthUnit(operands[1]),
                    for: $0.type(named: operands[0]))
            }
        },
        Command("config units SYSTEM", "Choose metric, imperial, or export for the phone's") {
            session in
            try await change(session) { [system = session.arguments.operands[0]] in
                try $0.setUnits(system: system)
            }
        },
        Command(
            "config person NAME VALUE", "Set a characteristic; `none` clears it",
            examples: ["config person dateOfBirth 1990-01-31"]
        ) { session in
            let (name, value) = (session.arguments.operands[0], session.arguments.operands[1])
            let known: [Characteristic] = [
                .dateOfBirth, .biologicalSex, .bloodType, .fitzpatrickSkinType, .wheelchairUse,
                .activityMoveMode,
            ]
            guard let characteristic = known.first(where: { $0.name.folded == name.folded }) else {
                throw UsageError(
                    "Characteristics are \(known.map(\.name.lowercasingFirst).joined(separator: ", "))."
                )
            }
            try await change(session) {
                try $0.set(characteristic, to: value == "none" ? nil : value)
            }
        },
        Command("config language LANGUAGE", "The web app's language: auto, en or ja") { session in
            try await change(session) { [language = session.arguments.operands[0]] in
                try Preferences.set(language: language, in: $0)
            }
        },
        Command(
            "config tiles URL",
            "Turn map tiles on, which tells that server where you walk; or `off`"
        ) { session in
            try await change(session) { [tiles = session.arguments.operands[0]] in
                try Preferences.set(tiles: tiles, in: $0)
            }
        },
    ]

    @MainActor private static func timeZone(_ session: Session) async throws {
        let (name, from) = (session.arguments.operands[0], session.arguments["from"])
        try await change(session) { transaction in
            let calendar = try transaction.calendar()
            let day = try from.map {
                calendar.day(of: try calendar.moment($0, now: transaction.now))
            }
            try transaction.setTimeZone(
                name == "none" && day != nil ? nil : TimeZone(named: name), from: day)
        }
    }

    @MainActor private static func change(
        _ session: Session, _ body: @Sendable (Transaction) throws -> Void
    )
        async throws
    {
        try await session.storeInItsOwnZone.write { transaction in
            try usage { try body(transaction) }
        }
        try await show(session)
    }

    @MainActor private static func show(_ session: Session) async throws {
        let folder = session.folder.path
        let json = try await session.storeInItsOwnZone.read { snapshot -> JSON in
            func names(_ zones: [Day: TimeZone]) -> [String: String] {
                Dictionary(uniqueKeysWithValues: zones.map { ($0.key.description, $0.value.name) })
            }
            let (calendar, preferences) = (try snapshot.calendar(), try Preferences(snapshot))
            return [
                "folder": folder, "timeZone": calendar.timeZone.name,
                "zoneChanges": names(calendar.changes),
                "suggestedZoneChanges": names(try snapshot.suggestedZoneChanges()),
                "units": try snapshot.chosenUnits(), "language": preferences.language,
                "tiles": preferences.tiles,
                "person": Dictionary(
                    try snapshot.characteristics().map { ($0.key.name.lowercasingFirst, $0.value) }
                ) {
                    $1
                },
            ]
        }
        guard !session.wantsJSON else { return try session.output.write(line: json) }
        func rows(_ key: String, _ title: (String) -> String) -> [(String, String)] {
            json[key].members.map { (title($0.key), $0.value.string ?? "") }
        }
        var lines =
            [("Store", folder), ("Time zone", json["timeZone"].string ?? "")]
            + rows("zoneChanges") { "  from \($0)" }
        lines +=
            rows("units") { "Unit of \(SampleType(identifier: $0).name)" }
            + rows("person", \.spelledOut)
        lines += [
            ("Language", json["language"].string ?? ""),
            ("Map tiles", json["tiles"].string ?? "off"),
        ]
        try session.print(session.style.table(lines, [Column("") { $0.0 }, Column("") { $0.1 }]))
        let suggestions = rows("suggestedZoneChanges") { $0 }.map {
            "\n  genki config timezone \($1) --from \($0)"
        }
        if !suggestions.isEmpty {
            try session.print(
                "\nYour sleep and workouts were recorded in other zones. To count those days there:"
                    + suggestions.joined())
        }
    }
}
