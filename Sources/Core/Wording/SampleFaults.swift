import HealthCore

extension SampleFault: CustomStringConvertible {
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
        case .recordTooLarge:
            "it is larger than \(HealthRecord.attachmentLimit / 1024) KB"
        case .sampleRateOutOfRange:
            "its sample rate is not between 50 and 20,000 hertz"
        case .tooManyVoltages:
            "it has more than \(Voltages.pointLimit) voltages"
        case .voltageOutOfRange:
            "a voltage is beyond 2 volts"
        case .valenceOutOfRange:
            "its valence is not between -1 and 1"
        case .impossibleAudiogram:
            "it needs 1 to 100 points, each with a frequency and levels that can be heard"
        }
    }
}

extension Sample {
    /// Throws the reason why the sample, or one of its members, may not be saved.
    package func validate() throws {
        do {
            try SampleValidation.check(self, stage: .new)
        } catch {
            throw HealthError(.invalid, "This \(type.name) sample is not valid: \(error).")
        }
        for member in members {
            try member.validate()
        }
    }
}
