import Foundation
import HealthCore

/// A blank row has no value, but a guess at the value can be tested against its tag.
extension MatchableSeries {
    /// Exports round to this many digits.
    private static let digits = 6
    /// So many steps of the last digit are within `SampleMatcher.tolerance`.
    private static let stepsWithinTolerance = 20

    /// Whether a blank row of this series is the deletion of a sample that is here in another unit.
    func blankRow(
        _ row: SampleRow, deletes other: SampleMatcher.Candidate, of series: MatchableSeries
    ) -> Bool {
        guard row.state == .deleted, !series.isBlank, !series.isSummary else { return false }
        guard other.duration == row.duration, other.notation != notation else { return false }
        let inOwnUnit = (other.value - conversion.shift) / conversion.scale
        return Self.roundings(near: inOwnUnit).contains { guess in
            let value = conversion(guess)
            let tag = SampleKey.derivedTag(
                start: row.start, duration: row.duration, value: value, summaryKind: 0)
            return (0..<Self.identicalSampleTagRange).contains(row.tag - Int(tag))
                && abs(value - other.value) <= SampleMatcher.tolerance * abs(value)
        }
    }

    private static func roundings(near value: Double) -> [Double] {
        let step = pow(10, log10(abs(value)).rounded(.down) - Double(digits - 1))
        return (-stepsWithinTolerance...stepsWithinTolerance).compactMap { count in
            Double(String(format: "%.\(digits)g", value + Double(count) * step))
        }
    }
}
