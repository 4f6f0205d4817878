import Foundation

/// A time in one stage of sleep.
package struct SleepStretch: Equatable, Sendable {
    package let stage: Night.Stage
    package let span: Range<Date>

    package init(_ stage: Night.Stage, _ span: Range<Date>) {
        self.stage = stage
        self.span = span
    }

    /// The stage of each moment of a span, by the rules that count a night. The time in bed is
    /// first, and lies under the others, which are in order.
    package static func all(of readings: Readings, in span: Range<Date>) -> [SleepStretch] {
        func stretches(_ stage: Night.Stage, _ times: [Range<Double>]) -> [SleepStretch] {
            let spans = times.map { Date(seconds: $0.lowerBound)..<Date(seconds: $0.upperBound) }
            return spans.filter(span.overlaps).map { SleepStretch(stage, $0.clamped(to: span)) }
        }
        func time(of stage: Night.Stage, in samples: [Reading]) -> Coverage {
            var time = Coverage()
            time.formUnion(samples.filter { $0.value == Double(stage.rawValue) })
            return time
        }

        var staged: [SleepStretch] = []
        var taken = Coverage()
        for samples in readings.byRank {
            for stage in Night.stagesByPriority {
                let free = time(of: stage, in: samples).stretches.flatMap(taken.gaps)
                staged += stretches(stage, free)
                taken.formUnion(samples.filter { $0.value == Double(stage.rawValue) })
            }
        }
        let inBed = stretches(.inBed, time(of: .inBed, in: readings.samples).stretches)
        return inBed + staged.sorted { $0.span.lowerBound < $1.span.lowerBound }
    }
}
