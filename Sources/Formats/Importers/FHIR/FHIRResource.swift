import Foundation
import HealthCore
import JSONText

/// One resource. DSTU2 and R4 name some things differently, and both names are always looked for.
struct FHIRResource {
    private static let kinds: [String: ClinicalRecord.Kind] = [
        "AllergyIntolerance": .allergy, "Condition": .condition, "Coverage": .coverage,
        "DiagnosticReport": .report, "DocumentReference": .note, "Immunization": .immunization,
        "MedicationAdministration": .medication, "MedicationDispense": .medication,
        "MedicationOrder": .medication, "MedicationRequest": .medication,
        "MedicationStatement": .medication, "Procedure": .procedure,
    ]
    private static let doubts = ["provisional", "differential", "unconfirmed"]
    private static let mostComponents = 50

    let type: String
    let json: JSON

    init(_ json: JSON, type: String) {
        self.json = json
        self.type = type
    }

    /// Nil for a resource that is no record of health, such as the patient's address.
    var record: ClinicalRecord? {
        guard let kind else { return nil }
        var record = ClinicalRecord(kind: kind, name: name(as: kind) ?? type, resource: identity)
        record.code = json["code"].loinc
        record.until = kind.canEnd ? until : nil
        record.status = status
        record.isEnteredInError = isEnteredInError
        record.note = note
        record.fingerprint = HealthRecord.fingerprint(of: json.sortingKeys.text.utf8)
        if type == "Observation" {
            record.result = ClinicalResult(observation: json)
            record.components = components
        }
        return record
    }

    private var kind: ClinicalRecord.Kind? {
        guard type == "Observation" else { return Self.kinds[type] }
        let categories = json["category"].asList.flatMap(\.conceptWords)
        if categories.contains("vitalsigns") { return .vital }
        if categories.contains("laboratory") || categories.contains("lab") { return .lab }
        let hasRange = !json["referenceRange"].isNull
        return categories.isEmpty && hasRange ? .lab : .observation
    }

    private var identity: ClinicalRecord.Resource {
        var resource = ClinicalRecord.Resource(type: type)
        resource.id = json["id"].shortText
        resource.patient = json[firstOf: "subject", "patient"]["reference"].shortText
        resource.lastUpdated = json["meta"]["lastUpdated"].timestamp?.date
        resource.version = json["meta"]["versionId"].lenientNumber
        resource.issued = json["issued"].timestamp?.date
        return resource
    }

    // MARK: - Names

    private func name(as kind: ClinicalRecord.Kind) -> String? {
        switch kind {
        case .medication: medicationName
        case .immunization: json["vaccineCode"].conceptName
        case .note: json["description"].shortText ?? json["type"].conceptName
        case .coverage: json["payor"].asList.first?["display"].shortText ?? json["type"].conceptName
        default: json[firstOf: "code", "substance"].conceptName
        }
    }

    private var medicationName: String? {
        let medications = json["contained"].elements.filter {
            $0["resourceType"].string == "Medication"
        }
        let reference = json["medicationReference"]
        let named = medications.first { "#\($0["id"].plainText)" == reference["reference"].string }
        return json["medicationCodeableConcept"].conceptName ?? reference["display"].shortText
            ?? (named ?? medications.first)?["code"].conceptName
    }

    // MARK: - Status

    private var status: String? {
        if json[firstOf: "wasNotGiven", "notGiven", "notPerformed", "doNotPerform"].bool == true {
            return "not-done"
        }
        if json["wasNotTaken"].bool == true { return "not-taken" }
        // A condition that was ruled out must not read as an active one.
        if json["verificationStatus"].conceptWords.contains("refuted") { return "refuted" }
        let status = json[firstOf: "clinicalStatus", "status"]
        let code = status["coding"].elements.first?["code"].shortText
        let hasAbated = json.members.contains {
            $0.key.hasPrefix("abatement") && $0.value != .bool(false)
        }
        return (code ?? status.conceptName)?.lowercased() ?? (hasAbated ? "resolved" : nil)
    }

    private var until: String? {
        let end = json["abatementDateTime"].string ?? json["effectivePeriod"]["end"].string
        return end?.cut(to: "YYYY-MM-DD".count).unlessEmpty
    }

    private var isEnteredInError: Bool {
        ["status", "verificationStatus", "clinicalStatus", "docStatus"].contains {
            json[$0].conceptWords.contains("enteredinerror")
        }
    }

    // MARK: - What else it says

    private var components: [ClinicalRecord.Component] {
        json["component"].elements.prefix(Self.mostComponents).map { component in
            var result = ClinicalResult(observation: component)
            result.text = result.text?.cut(to: JSON.shortTextLength)
            return ClinicalRecord.Component(
                name: component["code"].conceptName ?? "", code: component["code"].loinc,
                result: result)
        }
    }

    private var note: String? {
        let dosages = json[firstOf: "dosageInstruction", "dosage"].asList.map { $0["text"].string }
        let reactions = json["reaction"].asList.flatMap { $0["manifestation"].asList }
        let remarks = json[firstOf: "note", "notes", "comments", "comment", "conclusion"].asList
        let doubts = json["verificationStatus"].conceptWords.filter(Self.doubts.contains)
        let parts =
            [doubts.first] + dosages + reactions.map(\.conceptName)
            + remarks.map { $0.string ?? $0["text"].string }
        return JSON.string(parts.compactMap(\.self).joined(separator: "; ")).longText
    }
}
