import GenkiStore
import Insights
import JSONText
import Wording

/// On which days a person had each symptom, and how badly.
package struct SymptomsReport: Sendable {
    package enum Severity: String, CaseIterable, Sendable {
        /// It was there, and the person did not say how badly.
        case present
        case mild, moderate, severe
    }

    package struct Symptom: Sendable {
        package let type: SampleType
        /// The worst of each day that had it.
        package let severities: [Day: Severity]

        package var lastDay: Day? { severities.keys.max() }

        package func days(with severity: Severity) -> Int {
            severities.values.count { $0 == severity }
        }
    }

    private static let types = SampleType.all.filter { Subject(of: $0) == .symptoms }
    private static let absences = ["notPresent", "noChange"]

    package let days: ClosedRange<Day>
    /// The most frequent first.
    package let symptoms: [Symptom]

    package init(on days: ClosedRange<Day>, _ samples: [Sample], calendar: HealthCalendar) {
        let present = samples.filter { !Self.absences.contains($0.category?.name ?? "") }
        let all = Dictionary(grouping: present, by: \.type).map { type, samples in
            Symptom(type: type, severities: Self.severities(of: samples, on: days, in: calendar))
        }
        self.days = days
        symptoms = all.filter { !$0.severities.isEmpty }.sorted { left, right in
            let difference = left.severities.count - right.severities.count
            return difference == 0 ? left.type < right.type : difference > 0
        }
    }

    package init(in range: TypedRange, from snapshot: Snapshot) throws {
        let days = try snapshot.diaryDays(in: range, of: Self.types)
        let calendar = try snapshot.calendar()
        let samples = try Self.types.flatMap {
            try snapshot.samples(of: $0, matching: .overlapping(calendar.span(of: days)))
        }
        self.init(on: days, samples, calendar: calendar)
    }

    /// A symptom that lasted counts on each of its days.
    private static func severities(
        of samples: [Sample], on days: ClosedRange<Day>, in calendar: HealthCalendar
    ) -> [Day: Severity] {
        var worst: [Day: Severity] = [:]
        for severity in Severity.allCases {
            for sample in samples where Severity(of: sample) == severity {
                for day in sample.days(within: days, in: calendar) { worst[day] = severity }
            }
        }
        return worst
    }
}

extension SymptomsReport.Severity {
    fileprivate init(of sample: Sample) {
        self = Self(rawValue: sample.category?.name ?? "") ?? .present
    }
}

extension Sample {
    /// The days that it touches.
    func days(within limits: ClosedRange<Day>, in calendar: HealthCalendar) -> [Day] {
        let own = calendar.day(of: start)...calendar.day(of: max(start, end.justBefore))
        return own.overlaps(limits) ? Array(own.clamped(to: limits)) : []
    }
}

extension SymptomsReport: JSONRepresentable {
    package var json: JSON {
        let symptoms = symptoms.map { symptom -> JSON in
            let days = symptom.severities.sorted { $0.key < $1.key }.map { day, severity -> JSON in
                ["date": day, "severity": severity.rawValue]
            }
            return ["symptom": symptom.type.name, "days": days]
        }
        return days.json.appending(["symptoms": symptoms])
    }
}
