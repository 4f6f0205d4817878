import HealthCore
import JSONText

/// An entry of a list that scripts can have as JSON or CSV.
package protocol ListedRow: Sendable {
    /// The keys of `json(in:)`. They are the CSV's columns, which an empty list needs too.
    static var keys: [String] { get }
    func json(in calendar: HealthCalendar) -> JSON
}

/// A list, with the calendar that its moments are shown in.
package struct Listing<Row: ListedRow>: JSONRepresentable, Sendable {
    package var rows: [Row]
    package let calendar: HealthCalendar

    package init(_ rows: [Row], calendar: HealthCalendar) {
        self.rows = rows
        self.calendar = calendar
    }

    package var json: JSON { .array(rows.map { $0.json(in: calendar) }) }

    /// The header, and then a row for each entry.
    package var csvRows: [[JSON]] {
        [Row.keys.map(\.json)] + json.elements.map { row in Row.keys.map { row[$0] } }
    }
}
