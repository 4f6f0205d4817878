import HealthCore
import HealthJSON
import JSONText

/// Takes the chosen rows out of the tables. `Leftovers` then removes all that pointed to them.
struct Eraser {
    private let transaction: Transaction
    private let choice: ErasureChoice
    private var connection: Connection { transaction.connection }

    init(_ transaction: Transaction, _ erasure: Erasure) throws {
        self.transaction = transaction
        choice = try ErasureChoice(erasure, in: transaction)
    }

    func run() throws -> ErasureCounts {
        let counts = try choice.counts()
        var leftovers = Leftovers(transaction)
        try choice.forEachRow { try remove($0, noting: &leftovers) }
        for type in try transaction.storedTypes() {
            // An earlier version may be of the chosen source, where the row now is another's.
            try connection.execute(
                "DELETE FROM revision WHERE type = \(type.id) AND \(choice.condition(on: type))")
        }
        try connection.execute("DELETE FROM fact WHERE \(choice.rings())")
        try dropErasedMembers(noting: &leftovers)

        // Another source's record of an erased workout is shown in its place.
        try DuplicateWorkouts(transaction).resolve()
        try transaction.hideOutgrownEvents()
        try transaction.hideEarlierVersionsOfRecords()
        try transaction.noteRecount()
        try transaction.updateDerivedTables()
        try leftovers.remove()
        return counts
    }

    private func remove(_ chosen: TypedRow, noting leftovers: inout Leftovers) throws {
        try transaction.writer(for: chosen.type).remove(chosen.row)
        leftovers.note(chosen)
    }

    /// A correlation or a workout names its members by their time and value.
    private func dropErasedMembers(noting leftovers: inout Leftovers) throws {
        let select: SQL = """
            SELECT id, json FROM detail WHERE json_extract(json, '$.members') IS NOT NULL
            """
        var details: [Int: JSON] = [:]
        try connection.forEach(select) { details[$0.integer(0)] = try $0.json(1) }
        for (id, json) in details {
            let members = SampleDetail(json: json).members
            let kept = try members.filter {
                try !leftovers.has($0.type) || transaction.rowInAnyState(for: $0) != nil
            }
            guard kept.count < members.count else { continue }
            try connection.execute(
                """
                UPDATE detail SET json = json_set(json, '$.members', json(\(kept.json.text)))
                WHERE id = \(id)
                """)
        }
        let hasNoMembers: SQL = """
            detail IN (SELECT id FROM detail WHERE json_array_length(json, '$.members') = 0)
            """
        for type in try transaction.storedTypes() where type.sampleType.kind == .correlation {
            for row in try transaction.rows(of: type, where: hasNoMembers) {
                try remove(TypedRow(type: type, row: row), noting: &leftovers)
            }
        }
    }
}
