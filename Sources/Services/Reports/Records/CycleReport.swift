import Foundation
import GenkiStore
import Insights
import JSONText
import Phrasing
import Wording

/// Menstrual cycles as they were logged, and what else was logged in them.
package struct CycleReport: Sendable {
    private static let types = SampleType.all.filter { Subject(of: $0) == .cycle }
    private static let startKey = "HKMenstrualCycleStart"

    package let days: ClosedRange<Day>
    /// Those that start on the days, oldest first.
    package let cycles: [Cycle]
    /// Tests, temperatures and the like, oldest first.
    package let others: [Sample]

    /// - Parameter flow: Also that before and after the days, which tells where cycles begin and
    ///   end.
    package init(
        on days: ClosedRange<Day>, flow: [Sample], others: [Sample], calendar: HealthCalendar
    ) {
        self.days = days
        self.others = others.sorted { $0.start < $1.start }
        let near = days.lowerBound.adding(years: -1)...days.upperBound.adding(years: 1)
        let flowDays = flow.filter { $0.category?.name != "none" }.flatMap { sample in
            let isStart = sample.metadata[Self.startKey]?.number.map { $0 == 1 }
            // One sample may cover a whole period.
            return sample.days(within: near, in: calendar).enumerated().map { index, day in
                Cycle.FlowDay(day, isStart: index == 0 ? isStart : false)
            }
        }
        cycles = Cycle.all(in: flowDays).filter { days.contains($0.start) }
    }

    package init(in range: TypedRange, from snapshot: Snapshot) throws {
        let days = try snapshot.diaryDays(in: range, of: Self.types)
        let calendar = try snapshot.calendar()
        let others = try Self.types.filter { $0 != .menstrualFlow }.flatMap {
            try snapshot.samples(of: $0, matching: .starting(in: calendar.span(of: days)))
        }
        self.init(
            on: days, flow: try snapshot.samples(of: .menstrualFlow), others: others,
            calendar: calendar)
    }

    /// The median, in days, since one forgotten period makes a cycle look twice as long.
    package var typicalLength: Double? { cycles.compactMap(\.length).map(Double.init).median }
    package var typicalPeriod: Double? { cycles.map { Double($0.periodLength) }.median }

    package static var method: String {
        say(
            """
            These are the cycles as you logged them; a period that was not logged makes one look \
            longer. Genki predicts nothing, and is no method of contraception.
            """)
    }
}

extension CycleReport: JSONRepresentable {
    package var json: JSON {
        let cycles = cycles.map { cycle -> JSON in
            ["start": cycle.start, "length": cycle.length, "periodLength": cycle.periodLength]
        }
        return days.json.appending([
            "cycles": cycles, "typicalLength": typicalLength, "typicalPeriod": typicalPeriod,
        ])
    }
}
