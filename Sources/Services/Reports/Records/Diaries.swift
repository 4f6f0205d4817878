import GenkiStore
import Insights
import JSONText
import Phrasing
import Wording

/// What a person logged on some days: their states of mind, or their doses.
package struct Diary<Entry: RecordEntry>: Sendable {
    package let days: ClosedRange<Day>
    /// Oldest first.
    package let entries: [Entry]
    package let calendar: HealthCalendar

    package init(on days: ClosedRange<Day>, _ entries: [Entry], calendar: HealthCalendar) {
        self.days = days
        self.entries = entries
        self.calendar = calendar
    }

    package init(in range: TypedRange, from snapshot: Snapshot) throws {
        let days = try snapshot.diaryDays(in: range, of: Entry.types)
        self.init(on: days, try snapshot.entries(on: days), calendar: try snapshot.calendar())
    }
}

extension Diary<MoodEntry> {
    /// The entries that have one label or association.
    package struct Theme: Sendable {
        package let word: String
        package let count: Int
        package let valence: Double
    }

    package var series: DailySeries { entries.map(\.sample).moodByDay(in: calendar) }

    /// The most frequent first.
    package func themes(among words: KeyPath<StateOfMind, [String]>) -> [Theme] {
        var valences: [String: [Double]] = [:]
        for state in entries.map(\.state) {
            for word in state[keyPath: words] { valences[word, default: []].append(state.valence) }
        }
        let themes = valences.map { Theme(word: $0, count: $1.count, valence: $1.mean ?? 0) }
        return themes.sorted { $0.count == $1.count ? $0.word < $1.word : $0.count > $1.count }
    }
}

/// What was logged of one medication.
package struct DoseSummary: Sendable {
    package let name: String
    package let statusesByDay: [Day: [MedicationDose.Status]]

    /// By name.
    package static func all(in entries: [DoseEntry], calendar: HealthCalendar) -> [DoseSummary] {
        Dictionary(grouping: entries, by: \.dose.name).sorted { $0.key < $1.key }.map {
            name, doses in
            let byDay = Dictionary(grouping: doses) { calendar.day(of: $0.sample.start) }
            return DoseSummary(name: name, statusesByDay: byDay.mapValues { $0.map(\.dose.status) })
        }
    }

    /// Such as "28 taken, 2 skipped, 1 not logged".
    package var text: String {
        let statuses = statusesByDay.values.joined()
        let taken = statuses.count { $0 == .taken }.grouped
        let skipped = statuses.count { $0 == .skipped }.grouped
        let unanswered = statuses.count { !$0.isAnswered }.grouped
        return say("\(taken) taken, \(skipped) skipped, \(unanswered) not logged")
    }
}
