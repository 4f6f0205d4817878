import GenkiStore

/// A line of the list of imports that people read: one import, or all of one sender's syncs.
package struct ImportGroup: Sendable {
    private enum Key: Hashable {
        case single(number: Int)
        case syncs(sender: String, format: String)
    }

    /// Oldest first, and never empty.
    private let imports: [ImportRecord]

    package init(_ single: ImportRecord) { imports = [single] }

    private init(_ imports: [ImportRecord]) { self.imports = imports }

    /// In the order of their latest imports.
    package static func all(_ imports: [ImportRecord]) -> [ImportGroup] {
        let groups = Dictionary(grouping: imports) { record -> Key in
            guard let sender = record.sender, record.exportDate == nil else {
                return .single(number: record.number)
            }
            return .syncs(sender: sender, format: record.format)
        }
        return groups.values.map { ImportGroup($0) }.sorted { $0.latest.number < $1.latest.number }
    }

    /// Undone syncs count only where no other is left.
    private var shown: [ImportRecord] { isUndone ? imports : imports.filter { !$0.isUndone } }

    package var count: Int { shown.count }
    package var latest: ImportRecord { shown[count - 1] }
    package var latestUndoable: ImportRecord? { imports.last(where: \.canBeUndone) }
    package var isUndone: Bool { imports.allSatisfy(\.isUndone) }
    package var added: Int { shown.reduce(0) { $0 + $1.added + $1.records } }
    package var existing: Int { shown.reduce(0) { $0 + $1.existing } }
}
