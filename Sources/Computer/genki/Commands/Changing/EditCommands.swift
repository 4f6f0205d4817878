import CommandTable
import Console
import Foundation
import GenkiStore
import JSONText
import Reports
import Wording

@MainActor
enum EditCommands {
    static let all: [Command<Action>] = [
        Command(
            "add TYPE VALUE [UNIT]", "Save a sample that you type in",
            options: [
                Option("at", "M", "When it started. Default: now"),
                Option("end", "M", "When it ended"),
            ],
            examples: [
                "add weight 62.5 kg", "add steps 800 --at 08:00 --end 08:10", "add headache mild",
                "add bloodPressure 120/80",
            ],
            run: add),
        Command(
            "correct UUID VALUE [UNIT]",
            "Give a sample another value; later imports do not undo it",
            run: correct),
        Command(
            "delete UUID...", "Delete samples or workouts; later imports do not bring them back",
            examples: ["delete 0f6c…"], run: delete),
    ]

    private static func add(_ session: Session) async throws {
        let arguments = session.arguments
        let start = try await session.moment("at") ?? session.store.now.wholeSecond
        let end = try await session.moment("end") ?? start
        let sample = try await session.ask { snapshot in
            let type = try snapshot.type(named: arguments.operands[0])
            let typedUnit = arguments.operand(2).map { HealthUnit($0) }
            let unit = try typedUnit ?? snapshot.preferredUnit(for: type)
            return try Sample(
                typedIn: arguments.operands[1], unit: unit, of: type, from: start, to: end)
        }
        let name = sample.type.title.lowercasingFirst
        if !sample.isPlausible {
            try await confirm("\(sample.type.title) \(sample.valueText)", in: session)
        }
        try await session.store.save(sample)
        try session.output.reply(
            json: ["uuid": sample.listedID.text],
            text: "Saved \(name) \(sample.valueText) as \(sample.listedID.text)")
    }

    private static func correct(_ session: Session) async throws {
        let arguments = session.arguments
        let id = try await session.id(arguments.operands[0])
        let unit = arguments.operand(2).map { HealthUnit($0) }
        let correction = try await session.ask {
            try Correction(of: id, to: arguments.operands[1], unit: unit, in: $0)
        }
        let sample = correction.replacement
        if !sample.isPlausible {
            try await confirm("\(sample.type.title) \(sample.valueText)", in: session)
        }
        try await session.store.write(correction.apply)
        try session.output.reply(
            json: ["uuid": sample.listedID.text],
            text: "It is now \(sample.valueText), as \(sample.listedID.text)")
    }

    /// A script cannot answer, so it is only warned.
    private static func confirm(_ implausible: String, in session: Session) async throws {
        let doubt = "\(implausible) is far outside what a body can do."
        guard Terminal.isInteractive else {
            session.output.remark("warning: " + doubt)
            return
        }
        guard await Terminal.confirm(doubt.printable + " Save it anyway?") else {
            throw HealthError(.invalid, "Nothing was saved.")
        }
    }

    private static func delete(_ session: Session) async throws {
        var ids: Set<UUID> = []
        for operand in session.arguments.operands {
            ids.insert(try await session.id(operand))
        }
        try await session.store.write { [ids] in try $0.deleteWithOtherHalves(Array(ids)) }
        try session.output.reply(
            json: ["deleted": ids.count], text: "Deleted \(ids.count.counted("sample")).")
    }
}
