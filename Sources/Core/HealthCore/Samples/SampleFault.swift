/// Why a sample does not pass ``SampleValidation``.
@usableFromInline
package enum SampleFault: Error, Hashable {
    case datesOutOfRange
    case endsBeforeStart
    case tooLong
    case summaryTooLong
    case valueOutOfRange
    case negativeValue
    case wrongUnit(HealthUnit, of: SampleType)
    case unknownCategoryValue(CategoryValue, of: SampleType)
    /// It holds something other than its type's kind.
    case wrongContent(SampleType.Kind)
    case namelessSource
    case metadataNotFinite(key: String)
    case halfOfSyncPair
    case unfitMembers
    case notBloodPressurePair
    case workoutTotalOutOfRange
    case routeOffEarth
    case routeMetadataNotFinite
    case recordTooLarge
    case sampleRateOutOfRange
    case tooManyVoltages
    case voltageOutOfRange
    case valenceOutOfRange
    case impossibleAudiogram
}
