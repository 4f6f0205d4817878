import Foundation

/// What Genki reads of a provider's FHIR resource. The resource itself is the sample's attachment.
package struct ClinicalRecord: Hashable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case allergy, medication, condition, lab, vital, immunization, procedure
        /// A panel of lab results, or the report of an examination.
        case report
        /// One that is neither a lab result nor a vital sign.
        case observation
        case note, coverage
    }

    /// How exactly the provider dated it.
    package enum Dating: Hashable, Sendable {
        /// By the sample's start.
        case moment
        /// By a day, a month or a year, as in `2021-07`. The sample starts at noon UTC of the first
        /// day of that.
        case period(String)
        /// The sample starts at ``ClinicalRecord/startOfUndated``.
        case none
    }

    /// One of several values of an observation, such as a blood pressure's systolic half.
    package struct Component: Hashable, Sendable {
        package var name: String
        package var code: String?
        package var result: ClinicalResult

        package init(name: String, code: String?, result: ClinicalResult) {
            self.name = name
            self.code = code
            self.result = result
        }
    }

    /// Which resource it is, and which version of that.
    package struct Resource: Hashable, Sendable {
        /// Such as `Observation`.
        package var type: String
        package var id: String?
        /// The provider's reference to the patient, which is not their name.
        package var patient: String?
        package var url: String?
        /// Such as `4.0.1`, where an export says.
        package var fhirVersion: String?
        package var lastUpdated: Date?
        package var version: Double?
        package var issued: Date?

        package init(type: String) { self.type = type }
    }

    package static let startOfUndated = Date(seconds: 0)
    /// The source of a resource that came without an export to name its provider.
    package static let unknownProvider = "Clinical records"

    package var kind: Kind
    package var name: String
    /// The LOINC code of a test.
    package var code: String?
    package var dating = Dating.moment
    /// When a condition or a course of medication ends, as the provider wrote its day.
    package var until: String?
    /// FHIR's word, such as `final`, `active` or `stopped`.
    package var status: String?
    package var isEnteredInError = false
    package var result = ClinicalResult()
    package var components: [Component] = []
    /// A dosage, a reaction or a remark, in the provider's words.
    package var note: String?
    package var resource: Resource
    /// Stands for the whole resource, however its file was laid out.
    package var fingerprint = 0.0

    package init(kind: Kind, name: String, resource: Resource) {
        self.kind = kind
        self.name = name
        self.resource = resource
    }
}

/// What a test found, with the lab's own range.
package struct ClinicalResult: Hashable, Sendable {
    package enum Side: String, Sendable {
        case below, above
    }

    package var value: Double?
    /// Such as `<`, where the value is only a limit.
    package var comparator: String?
    /// As the provider wrote it.
    package var unit: String?
    /// The unit in UCUM.
    package var unitCode: String?
    /// A result in words, or why there is none.
    package var text: String?
    package var low: Double?
    package var high: Double?
    package var rangeText: String?
    /// The lab's own judgement, such as "High".
    package var interpretation: String?

    package init() {}

    /// Where the value lies outside the lab's range. A value that is a limit lies outside only if
    /// all that it stands for does.
    package var sideOfRange: Side? {
        guard let value else { return nil }
        if let low, comparator?.hasPrefix(">") != true {
            let isLimitOutside = comparator == "<" || rangeExcludesLimit(after: ">")
            if value < low || (value == low && isLimitOutside) { return .below }
        }
        if let high, comparator?.hasPrefix("<") != true {
            let isLimitOutside = comparator == ">" || rangeExcludesLimit(after: "<")
            if value > high || (value == high && isLimitOutside) { return .above }
        }
        return nil
    }

    /// As `<36` does, and `<=36` does not.
    private func rangeExcludesLimit(after sign: String) -> Bool {
        guard let rangeText else { return false }
        return rangeText.hasPrefix(sign) && !rangeText.contains("=")
    }
}

extension Sample {
    /// The day that it counts on; nil for a provider's record that names no day.
    package func recordDay(in calendar: HealthCalendar) -> Day? {
        switch clinicalRecord?.dating ?? .moment {
        case .moment: calendar.day(of: start)
        case .period(let text): Day(text)
        case .none: nil
        }
    }
}
