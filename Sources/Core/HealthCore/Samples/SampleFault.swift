/// Why a sample does not pass ``SampleValidation``.
@usableFromInline
package enum SampleFault: Error, Hashable, CustomStringConvertible {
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

    /// A clause about the sample, to follow its name or its place in a file.
    @usableFromInline
    package var description: String {
        switch self {
        case .datesOutOfRange:
            "its dates are outside the years 1 to 9999"
        case .endsBeforeStart:
            "it ends before it starts"
        case .tooLong:
            "it lasts more than \(Int(SampleValidation.longestYears)) years"
        case .summaryTooLong:
            "it is a total for more than a day; set the app to send days, hours or minutes"
        case .valueOutOfRange:
            "its value is not a finite number below 1e100"
        case .negativeValue:
            "its value is negative"
        case .wrongUnit(let unit, let type):
            "\(unit) cannot be converted to \(type.canonicalUnit ?? ""), the unit of \(type.name)"
        case .unknownCategoryValue(let value, let type):
            "“\(value)” is not one of \(type.categoryValues.map(\.name).joined(separator: ", "))"
        case .wrongContent(let kind):
            "it is a \(kind) type"
        case .namelessSource:
            "its source has no name"
        case .metadataNotFinite(let key):
            "the metadata “\(key)” is not finite"
        case .halfOfSyncPair:
            "a sync identifier and a numeric sync version go together"
        case .unfitMembers:
            "it needs quantity or category samples as members"
        case .notBloodPressurePair:
            "it needs one systolic and one diastolic sample"
        case .workoutTotalOutOfRange:
            "its duration, distance or energy is negative or not finite"
        case .routeOffEarth:
            "a point of its route is not on Earth"
        case .routeMetadataNotFinite:
            "its route's metadata is not finite"
        }
    }
}
