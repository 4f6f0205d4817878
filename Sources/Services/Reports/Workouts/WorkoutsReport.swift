import GenkiStore
import HealthJSON
import JSONText
import Preferences
import Walk
import Wording

/// A search among workouts, as a person types it.
package struct WorkoutQuestion: Sendable {
    package var text: String?
    package var activity: String?
    package var range = TypedRange()
    package var leastDistance: String?
    package var order = WorkoutSearch.Order.newest

    package init() {}

    fileprivate func search(in book: WorkoutBook, from snapshot: Snapshot) throws -> WorkoutSearch {
        let bounds = try range.bounds(in: snapshot)
        var search = WorkoutSearch()
        search.text = text ?? ""
        search.activity = try activity.map { try Self.activity(named: $0, in: book) }
        search.from = bounds.start
        search.to = bounds.end
        search.leastMeters = try leastDistance.map(snapshot.distanceUnit().distance)
        search.order = order
        return search
    }

    private static func activity(named name: String, in book: WorkoutBook) throws -> WorkoutActivity
    {
        let known = book.activities + WorkoutActivity.all
        guard let activity = known.first(where: { $0.name.folded == name.folded }) else {
            let suggestion = name.suggestion(from: book.activities.map(\.name))
            throw HealthError(.notFound, "There is no activity “\(name)”.\(suggestion)")
        }
        return activity
    }
}

/// The workouts that a search finds.
package struct WorkoutsReport: Sendable {
    package let found: Listing<WorkoutEntry>
    /// All that the person has done, whatever the question.
    package let activities: [WorkoutActivity]

    package init(found: [WorkoutEntry], in book: WorkoutBook, calendar: HealthCalendar) {
        self.found = Listing(found, calendar: calendar)
        activities = book.activities
    }

    package init(_ question: WorkoutQuestion, in book: WorkoutBook, from snapshot: Snapshot) throws
    {
        let found = try question.search(in: book, from: snapshot).results(among: book.entries)
        self.init(found: found, in: book, calendar: try snapshot.calendar())
    }

    package var totals: WorkoutTotals { WorkoutTotals(of: found.rows) }
}

extension WorkoutEntry: ListedRow {
    package static let keys = [
        "uuid", "activity", "start", "end", "duration", "distance", "energy", "routePoints",
        "source", "name", "town", "note",
    ]

    package func json(in calendar: HealthCalendar) -> JSON {
        sample.workoutJSON(in: calendar).appending([
            "name": name, "town": town?.name, "note": note.text.isEmpty ? nil : note.text,
        ])
    }
}
