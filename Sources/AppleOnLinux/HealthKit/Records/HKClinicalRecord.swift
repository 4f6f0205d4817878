import HealthCore

public final class HKClinicalRecord: HKSample, @unchecked Sendable {
    public let clinicalType: HKClinicalType
    public let displayName: String
    public let fhirResource: HKFHIRResource?

    init(_ stored: Sample, record: ClinicalRecord) {
        clinicalType = HKClinicalType(identifier: stored.type.identifier)
        displayName = record.name
        fhirResource =
            stored.attachment.isEmpty
            ? nil : HKFHIRResource(record.resource, data: Data(stored.attachment))
        super.init(stored)
    }
}

public final class HKFHIRResource: NSObject, @unchecked Sendable {
    public let resourceType: HKFHIRResourceType
    public let identifier: String
    public let data: Data
    public let sourceURL: URL?

    fileprivate init(_ resource: ClinicalRecord.Resource, data: Data) {
        resourceType = HKFHIRResourceType(rawValue: resource.type)
        identifier = resource.id ?? ""
        self.data = data
        sourceURL = resource.url.flatMap { URL(string: $0) }
    }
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
