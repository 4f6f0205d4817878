import HealthCore

/// There is never an instance, as on a phone without Health Records. Code that would read one
/// compiles.
public final class HKClinicalRecord: HKSample, @unchecked Sendable {
    public let clinicalType: HKClinicalType
    public let displayName: String
    public let fhirResource: HKFHIRResource?

    private override init(_ stored: Sample) {
        preconditionFailure("The store has no clinical records.")
    }
}

public final class HKFHIRResource: NSObject, @unchecked Sendable {
    public let resourceType: HKFHIRResourceType
    public let identifier: String
    public let data: Data
    public let sourceURL: URL?

    private override init() { preconditionFailure("The store has no clinical records.") }
}

public struct HKFHIRResourceType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let allergyIntolerance = Self(rawValue: "AllergyIntolerance")
    public static let condition = Self(rawValue: "Condition")
    public static let coverage = Self(rawValue: "Coverage")
    public static let diagnosticReport = Self(rawValue: "DiagnosticReport")
    public static let documentReference = Self(rawValue: "DocumentReference")
    public static let immunization = Self(rawValue: "Immunization")
    public static let medicationDispense = Self(rawValue: "MedicationDispense")
    public static let medicationOrder = Self(rawValue: "MedicationOrder")
    public static let medicationRequest = Self(rawValue: "MedicationRequest")
    public static let medicationStatement = Self(rawValue: "MedicationStatement")
    public static let observation = Self(rawValue: "Observation")
    public static let procedure = Self(rawValue: "Procedure")
}
