import Foundation

/// The content of a sample that is more than a number: what a person would show a doctor.
///
/// What is large, an ECG's voltages or a provider's resource, is the sample's `attachment`.
package indirect enum HealthRecord: Hashable, Sendable {
    case electrocardiogram(Electrocardiogram)
    case audiogram(Audiogram)
    case stateOfMind(StateOfMind)
    case dose(MedicationDose)
    case clinical(ClinicalRecord)

    /// As Base64 it still fits the 1 MB that readers allow one text.
    package static let attachmentLimit = 700 * 1024

    package var type: SampleType {
        switch self {
        case .electrocardiogram: .electrocardiogram
        case .audiogram: .audiogram
        case .stateOfMind: .stateOfMind
        case .dose: .medicationDose
        case .clinical(let record): record.kind.type
        }
    }

    /// Two records with the same type, times and stored value are the same record.
    var storedValue: Double {
        switch self {
        case .electrocardiogram, .audiogram: 0
        case .stateOfMind(let state): state.roundedValence
        case .dose(let dose):
            Self.fingerprint(of: "\(dose.name) \(dose.status) \(dose.scheduled?.seconds ?? 0)".utf8)
        case .clinical(let record): record.fingerprint
        }
    }

    /// A hash that is short enough for a `Double` to hold.
    package static func fingerprint(of bytes: some Sequence<UInt8>) -> Double {
        let droppedBits = 16
        return Double(StableHash.mix(StableHash.of(bytes)) >> droppedBits)
    }

    func check(attachment: [UInt8]) throws(SampleFault) {
        guard attachment.count <= Self.attachmentLimit else { throw .recordTooLarge }
        switch self {
        case .electrocardiogram(let recording):
            guard Electrocardiogram.sampleRates.contains(recording.sampleRate) else {
                throw .sampleRateOutOfRange
            }
        case .audiogram(let audiogram):
            guard audiogram.isPossible else { throw .impossibleAudiogram }
        case .stateOfMind(let state):
            guard StateOfMind.valences.contains(state.valence) else { throw .valenceOutOfRange }
        case .dose, .clinical:
            break
        }
    }
}

extension Sample {
    package init(
        _ record: HealthRecord, attachment: [UInt8] = [], from start: Date, to end: Date,
        source: Source, device: Device? = nil, metadata: Metadata = [:], created: Date? = nil
    ) {
        self.init(
            type: record.type, content: .record(record), start: start, end: end, source: source,
            device: device, metadata: metadata, created: created)
        self.attachment = attachment
    }

    package var record: HealthRecord? {
        guard case .record(let record) = content else { return nil }
        return record
    }

    package var electrocardiogram: Electrocardiogram? {
        guard case .electrocardiogram(let recording) = record else { return nil }
        return recording
    }

    package var audiogram: Audiogram? {
        guard case .audiogram(let audiogram) = record else { return nil }
        return audiogram
    }

    package var stateOfMind: StateOfMind? {
        guard case .stateOfMind(let state) = record else { return nil }
        return state
    }

    package var dose: MedicationDose? {
        guard case .dose(let dose) = record else { return nil }
        return dose
    }

    package var clinicalRecord: ClinicalRecord? {
        guard case .clinical(let record) = record else { return nil }
        return record
    }
}
