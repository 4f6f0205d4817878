import Foundation

/// The rules that every sample passes on its way into a store.
///
/// For a whole sample, call ``check(_:stage:)``. A reader of millions makes one validation for
/// each series, which checks what they share, and then checks only each sample's numbers:
///
/// ```swift
/// let validation = try SampleValidation(
///     type: .stepCount, unit: "count", isSummary: false, stage: .recorded)
/// try validation.check(start: start, end: end, value: 800)
/// ```
@usableFromInline
package struct SampleValidation: Sendable {
    /// How far a sample has come. This is all that makes the rules differ.
    package enum Stage: Sendable {
        /// It is being saved now. Whoever saves it can mend it, so it must be complete and use
        /// only units and values that its type is known to have.
        case new
        /// A device or an app recorded it, and it comes in a file. Refusing it would lose it, so
        /// what is merely unknown or left out is kept. What cannot be true is refused.
        case recorded
        /// A store has already taken it, perhaps in a release with fewer rules, and the changes
        /// of every release must apply. So only the rules that all releases had are kept to.
        case stored
    }

    /// Past this size a value is a fault, and sums of such values could overflow.
    @inlinable static var valueLimit: Double { 1e100 }
    @inlinable package static var longestYears: Double { 200 }
    @inlinable static var longestSample: Double { longestYears * 365 * Seconds.perDay }
    /// A day on which clocks go back, with room for a flight west.
    @inlinable static var longestSummary: Double { 26 * Seconds.perHour }

    @usableFromInline let refusesNegativeValue: Bool
    @usableFromInline let refusesMoreThanOneDay: Bool

    /// Checks what the samples of a series share.
    package init(type: SampleType, unit: HealthUnit?, isSummary: Bool, stage: Stage)
        throws(SampleFault)
    {
        if let unit, unit.isKnown || stage == .new, !type.isMeasurable(in: unit) {
            throw .wrongUnit(unit, of: type)
        }
        // Apps write -1 for a reading that they lack. A program may mean what it saves.
        let canBeNegative = type.canBeNegative || type.kind == .record
        let mustBePositive = stage == .recorded ? !canBeNegative : type.aggregation == .cumulative
        refusesNegativeValue = mustBePositive && stage != .stored
        refusesMoreThanOneDay = isSummary && stage != .stored
    }

    /// Checks one sample's numbers. The times are in seconds since 2001.
    @inlinable
    package func check(start: Double, end: Double, value: Double) throws(SampleFault) {
        // Each of these comparisons is false for NaN.
        guard start >= Date.calendarSeconds.lowerBound, end <= Date.calendarSeconds.upperBound
        else { throw .datesOutOfRange }
        guard start <= end else { throw .endsBeforeStart }
        guard end - start <= Self.longestSample else { throw .tooLong }
        guard abs(value) <= Self.valueLimit else { throw .valueOutOfRange }
        if refusesNegativeValue, value < 0 { throw .negativeValue }
        if refusesMoreThanOneDay, end - start > Self.longestSummary { throw .summaryTooLong }
    }

    /// Checks a whole sample, without its members.
    package static func check(_ sample: Sample, stage: Stage) throws(SampleFault) {
        let validation = try SampleValidation(
            type: sample.type, unit: sample.quantity?.unit, isSummary: sample.isSummary,
            stage: stage)
        try validation.check(
            start: sample.start.seconds, end: sample.end.seconds, value: sample.storedValue)
        guard sample.content.kind == sample.type.kind else { throw .wrongContent(sample.type.kind) }
        try sample.record?.check(attachment: sample.attachment)
        if stage != .stored {
            try checkIsPossible(sample)
        }
        if stage == .new {
            try checkIsComplete(sample)
        }
    }

    private static func checkIsPossible(_ sample: Sample) throws(SampleFault) {
        for (key, value) in sample.metadata where !value.isFinite {
            throw .metadataNotFinite(key: key)
        }
        guard let workout = sample.workout else { return }
        guard workout.routeMetadata.values.allSatisfy(\.isFinite) else {
            throw .routeMetadataNotFinite
        }
        let totals = [
            workout.duration, workout.distance?.quantity.value, workout.energy?.quantity.value,
        ]
        for case let total? in totals where !(0...valueLimit).contains(total) {
            throw .workoutTotalOutOfRange
        }
        guard sample.route.allSatisfy(\.isValid) else { throw .routeOffEarth }
    }

    private static func checkIsComplete(_ sample: Sample) throws(SampleFault) {
        guard !sample.source.name.isEmpty else { throw .namelessSource }
        let hasSyncIdentifier = sample.metadata[MetadataKey.syncIdentifier] != nil
        let hasSyncVersion = sample.metadata[MetadataKey.syncVersion]?.number != nil
        guard hasSyncIdentifier == hasSyncVersion else { throw .halfOfSyncPair }

        let knownValues = sample.type.categoryValues
        if let value = sample.category, !knownValues.isEmpty, !knownValues.contains(value) {
            throw .unknownCategoryValue(value, of: sample.type)
        }
        if sample.content == .correlation {
            try checkMembers(ofCorrelation: sample)
        }
    }

    private static func checkMembers(ofCorrelation sample: Sample) throws(SampleFault) {
        let members = sample.members
        guard !members.isEmpty, members.allSatisfy({ $0.quantity != nil || $0.category != nil })
        else { throw .unfitMembers }
        let pair: [SampleType] = [.bloodPressureDiastolic, .bloodPressureSystolic]
        if sample.type == .bloodPressure, members.map(\.type).sorted() != pair {
            throw .notBloodPressurePair
        }
    }
}

extension Sample.Content {
    fileprivate var kind: SampleType.Kind {
        switch self {
        case .quantity: .quantity
        case .category: .category
        case .correlation: .correlation
        case .workout: .workout
        case .record: .record
        }
    }
}
