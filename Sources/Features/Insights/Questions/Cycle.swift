import HealthCore

/// One menstrual cycle, as it was logged. Nothing is predicted.
package struct Cycle: Hashable, Sendable {
    /// A day with menstrual flow.
    package struct FlowDay: Sendable {
        let day: Day
        /// Whether the person marked it as a cycle's first; nil where their app does not say.
        let isStart: Bool?

        package init(_ day: Day, isStart: Bool?) {
            self.day = day
            self.isStart = isStart
        }
    }

    /// Where the app does not say, flow after more days than these without any begins a cycle.
    private static let shortestGap = 10
    /// A period goes on across so many days that were not logged.
    private static let longestPause = 2

    package let start: Day
    package private(set) var periodEnd: Day
    /// In days, to the next start; nil for the last cycle.
    package private(set) var length: Int?

    package var periodLength: Int { start.distance(to: periodEnd) + 1 }

    /// Oldest first.
    package static func all(in flow: [FlowDay]) -> [Cycle] {
        let byDay = Dictionary(grouping: flow, by: \.day)
        var cycles: [Cycle] = []
        var previous: Day?
        for (day, entries) in byDay.sorted(by: { $0.key < $1.key }) {
            defer { previous = day }
            guard let previous, let current = cycles.indices.last else {
                cycles.append(Cycle(start: day, periodEnd: day))
                continue
            }
            let marks = entries.compactMap(\.isStart)
            let followsGap = previous.distance(to: day) > shortestGap
            if marks.isEmpty ? followsGap : marks.contains(true) {
                cycles[current].length = cycles[current].start.distance(to: day)
                cycles.append(Cycle(start: day, periodEnd: day))
            } else if cycles[current].periodEnd.distance(to: day) <= longestPause + 1 {
                cycles[current].periodEnd = day
            }
        }
        return cycles
    }
}
