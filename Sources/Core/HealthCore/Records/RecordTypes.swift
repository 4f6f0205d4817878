extension SampleType {
    package static let electrocardiogram = SampleType(
        identifier: "HKDataTypeIdentifierElectrocardiogram")
    package static let audiogram = SampleType(identifier: "HKDataTypeIdentifierAudiogram")
    package static let stateOfMind = SampleType(identifier: "HKDataTypeStateOfMind")
    package static let medicationDose = SampleType(
        identifier: "HKMedicationDoseEventTypeIdentifierMedicationDoseEvent")

    /// Every type whose samples hold a ``HealthRecord``.
    package static let records = TypeDefinition.records.map {
        SampleType(identifier: $0.identifier)
    }

    /// The types of what providers send.
    package static let clinicalRecords = Set(ClinicalRecord.Kind.allCases.map(\.type)).sorted()
}

extension ClinicalRecord.Kind {
    package var hasResults: Bool { self == .lab || self == .vital || self == .observation }
    package var canEnd: Bool { self == .allergy || self == .medication || self == .condition }
    package var type: SampleType {
        let identifier =
            switch self {
            case .lab, .report: "HKClinicalTypeIdentifierLabResultRecord"
            case .vital: "HKClinicalTypeIdentifierVitalSignRecord"
            case .medication: "HKClinicalTypeIdentifierMedicationRecord"
            case .condition: "HKClinicalTypeIdentifierConditionRecord"
            case .allergy: "HKClinicalTypeIdentifierAllergyRecord"
            case .immunization: "HKClinicalTypeIdentifierImmunizationRecord"
            case .procedure: "HKClinicalTypeIdentifierProcedureRecord"
            case .note: "HKClinicalTypeIdentifierClinicalNoteRecord"
            case .coverage: "HKClinicalTypeIdentifierCoverageRecord"
            case .observation: "FHIR.observationRecord"
            }
        return SampleType(identifier: identifier)
    }
}

extension TypeDefinition {
    static let records = [
        record("HKDataTypeIdentifierElectrocardiogram", "electrocardiogram"),
        record("HKDataTypeIdentifierAudiogram", "audiogram"),
        record("HKDataTypeStateOfMind", "stateOfMind"),
        record("HKMedicationDoseEventTypeIdentifierMedicationDoseEvent", "medicationDose"),
        record("HKClinicalTypeIdentifierLabResultRecord", "labResultRecord"),
        record("HKClinicalTypeIdentifierVitalSignRecord", "vitalSignRecord"),
        record("HKClinicalTypeIdentifierMedicationRecord", "medicationRecord"),
        record("HKClinicalTypeIdentifierConditionRecord", "conditionRecord"),
        record("HKClinicalTypeIdentifierAllergyRecord", "allergyRecord"),
        record("HKClinicalTypeIdentifierImmunizationRecord", "immunizationRecord"),
        record("HKClinicalTypeIdentifierProcedureRecord", "procedureRecord"),
        record("HKClinicalTypeIdentifierClinicalNoteRecord", "clinicalNoteRecord"),
        record("HKClinicalTypeIdentifierCoverageRecord", "coverageRecord"),
        // HealthKit has no type for an observation such as whether a person smokes.
        record("FHIR.observationRecord", "observationRecord"),
    ]

    private static func record(_ identifier: String, _ name: String) -> TypeDefinition {
        TypeDefinition(identifier, name, .record)
    }
}
