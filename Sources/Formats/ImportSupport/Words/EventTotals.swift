import Foundation
import HealthCore

extension Sample {
    /// The event behind a phone app's total of events, such as a session of ten mindful minutes.
    /// Nil where the total is zero, or does not tell when the events were.
    /// - Parameter period: What the total is for, which may have no length.
    package init?(
        event type: SampleType, total: Quantity, period: ClosedRange<Date>, source: Source
    ) {
        guard total.value > 0 else { return nil }
        let start = period.lowerBound
        let length: Double
        if type == .appleStandHour {
            guard period.upperBound <= start + Seconds.perHour else { return nil }
            length = Seconds.perHour
        } else {
            guard let seconds = try? total.value(in: "s"), seconds <= Seconds.perDay else {
                return nil
            }
            length = seconds.rounded()
        }
        // For each of these types, the first value says that it happened.
        self.init(type: type, categoryValue: 0, from: start, to: start + length, source: source)
    }
}
