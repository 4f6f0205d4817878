import CommandTable
import Foundation
import GenkiStore
import JSONText
import Preferences
import Reports
import Wording

@MainActor
enum ConfigCommands {
    static let all: [Command<Action>] = [
        Command(
            "config", "Show the store's settings, and suggest changes of time zone",
            examples: ["config"], run: show),
        Command(
            "config timezone ZONE",
            "Set the time zone; with --from, from that day on, and `none` removes that change",
            options: [Option("from", "DATE", "The first day in the new zone")],
            examples: [
                "config timezone Asia/Tokyo", "config timezone Europe/Paris --from 2024-05-01",
            ],
            run: changing(setTimeZone)),
        Command(
            "config unit TYPE UNIT", "Choose a type's unit; `export` goes back to the phone's",
            examples: ["config unit weight lb"], run: changing(setUnit)),
        Command(
            "config units SYSTEM", "Choose metric, imperial, or export for the phone's",
            run: changing { try UnitSystem(named: $0.operands[0]).apply(in: $1) }),
        Command(
            "config person NAME VALUE", "Set a characteristic; `none` clears it",
            examples: ["config person dateOfBirth 1990-01-31"], run: changing(setCharacteristic)),
        Command(
            "config name NAME", "Say whose store this is, on every page; `none` clears it",
            examples: ["config name \"My health\""],
            run: changing { arguments, transaction in
                try transaction.updateWebPreferences { try $0.setStoreName(arguments.operands[0]) }
            }),
        Command(
            "config language LANGUAGE", "The web app's language: auto, en or ja",
            run: changing { arguments, transaction in
                try transaction.updateWebPreferences { try $0.setLanguage(arguments.operands[0]) }
            }),
        Command(
            "config tiles URL",
            "Turn map tiles on, which tells that server where you walk; or `off`",
            run: changing { arguments, transaction in
                try transaction.updateWebPreferences { try $0.setTiles(arguments.operands[0]) }
            }),
    ]

    private struct Line {
        let name: String
        let value: String
    }

    /// A command that makes a change and then shows the settings.
    private static func changing(
        _ change: @escaping @Sendable (Arguments, Transaction) throws -> Void
    ) -> Action {
        { session in
            let arguments = session.arguments
            try await session.storeInItsOwnZone.write { transaction in
                try checkingUsage { try change(arguments, transaction) }
            }
            try await show(session)
        }
    }

    private nonisolated static func setTimeZone(_ arguments: Arguments, in transaction: Transaction)
        throws
    {
        let name = arguments.operands[0]
        guard let from = arguments["from"] else {
            return try transaction.setTimeZone(TimeZone(named: name), from: nil)
        }
        let calendar = try transaction.calendar()
        let day = calendar.day(of: try calendar.bound(from, now: transaction.now))
        try transaction.setTimeZone(name == "none" ? nil : TimeZone(named: name), from: day)
    }

    private nonisolated static func setUnit(_ arguments: Arguments, in transaction: Transaction)
        throws
    {
        let type = try transaction.type(named: arguments.operands[0])
        let symbol = arguments.operands[1]
        try transaction.setPreferredUnit(symbol == "export" ? nil : HealthUnit(symbol), for: type)
    }

    private nonisolated static func setCharacteristic(
        _ arguments: Arguments, in transaction: Transaction
    ) throws {
        let name = arguments.operands[0]
        let value = arguments.operands[1]
        guard
            let characteristic = Characteristic.all.first(where: { $0.name.folded == name.folded })
        else {
            let names = Characteristic.all.map(\.name.lowercasingFirst)
            throw UsageError("Characteristics are \(names.joined(separator: ", ")).")
        }
        try transaction.set(characteristic, to: value == "none" ? nil : value)
    }

    private static func show(_ session: Session) async throws {
        let settings = try await session.storeInItsOwnZone.read { try SettingsReport(from: $0) }
        let output = session.output
        guard output.format != .json else {
            let place: JSON = ["folder": session.folder.path]
            return try output.print(json: place.appending(settings.json))
        }
        let lines = [Line(name: "Store", value: session.folder.path)] + lines(of: settings)
        try output.print(
            Table(lines, columns: [Column { $0.name }, Column(toCopy: "") { $0.value }]))

        guard !settings.suggestedZoneChanges.isEmpty else { return }
        try output.print(
            "\nYour sleep and workouts were recorded in other zones. To count those days there:")
        for (day, zone) in settings.suggestedZoneChanges.sorted(by: { $0.key < $1.key }) {
            try output.print("  genki config timezone \(zone.name) --from \(day)")
        }
    }

    private static func lines(of settings: SettingsReport) -> [Line] {
        var lines: [Line] = []
        if let name = settings.web.storeName { lines.append(Line(name: "Name", value: name)) }
        lines.append(Line(name: "Time zone", value: settings.calendar.timeZone.name))
        for (day, zone) in settings.calendar.changes.sorted(by: { $0.key < $1.key }) {
            lines.append(Line(name: "  from \(day)", value: zone.name))
        }
        for (identifier, symbol) in settings.units.sorted(by: { $0.key < $1.key }) {
            lines.append(
                Line(name: "Unit of \(SampleType(identifier: identifier).name)", value: symbol))
        }
        for (characteristic, value) in settings.characteristics.sorted(by: {
            $0.key.name < $1.key.name
        }) {
            lines.append(Line(name: characteristic.name.spelledOut, value: value))
        }
        lines.append(Line(name: "Language", value: settings.web.language))
        lines.append(Line(name: "Map tiles", value: settings.web.tiles?.address ?? "off"))
        return lines
    }
}
