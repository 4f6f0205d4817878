import Foundation
import HealthCore
import HealthJSON
import JSONText
import Wording

/// A line of the list of one kind of health record.
package protocol RecordEntry: ListedRow {
    static var types: [SampleType] { get }
    var sample: Sample { get }
    /// Nil for a sample of another kind.
    init?(_ sample: Sample)
}

package struct ECGEntry: RecordEntry {
    package static let types = [SampleType.electrocardiogram]
    package static let keys = [
        "uuid", "start", "classification", "sampleRate", "points", "averageHeartRate", "symptoms",
        "source",
    ]

    package let sample: Sample
    package let recording: Electrocardiogram

    package init?(_ sample: Sample) {
        guard let recording = sample.electrocardiogram else { return nil }
        self.sample = sample
        self.recording = recording
    }

    /// Empty unless the sample has its attachment.
    package var microvolts: [Double] { Voltages(bytes: sample.attachment).microvolts }

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "uuid": sample.id.text, "start": calendar.isoText(sample.start),
            "classification": recording.classification, "sampleRate": recording.sampleRate,
            "points": recording.pointCount, "averageHeartRate": recording.averageHeartRate,
            "symptoms": recording.symptoms, "source": sample.source.name,
        ]
    }
}

/// A class, since thousands are sorted and grouped, and each is most of a kilobyte.
package final class ClinicalEntry: RecordEntry {
    package static let types = SampleType.clinicalRecords
    package static let keys = [
        "kind", "name", "date", "value", "unit", "low", "high", "comparator", "text", "range",
        "interpretation", "components", "status", "note", "loinc", "source", "uuid",
    ]

    package let sample: Sample
    package let record: ClinicalRecord

    package init?(_ sample: Sample) {
        guard let record = sample.clinicalRecord else { return nil }
        self.sample = sample
        self.record = record
    }

    /// Those of one moment go by name.
    static func isLater(_ left: ClinicalEntry, _ right: ClinicalEntry) -> Bool {
        (right.sample.start, left.record.name) < (left.sample.start, right.record.name)
    }

    /// Empty unless the sample has its attachment.
    package var resourceText: String { String(decoding: sample.attachment, as: UTF8.self) }

    /// The day, or as much of it as the provider gave; nil where they gave none.
    package func dayText(in calendar: HealthCalendar) -> String? {
        if case .period(let text) = record.dating { return text }
        return sample.recordDay(in: calendar)?.description
    }

    package func json(in calendar: HealthCalendar) -> JSON {
        let date = record.dating == .moment ? calendar.isoText(sample.start) : dayText(in: calendar)
        let head: JSON = ["kind": record.kind.rawValue, "name": record.name, "date": date]
        let components = record.components.map { component in
            let names: JSON = ["name": component.name, "loinc": component.code]
            return names.appending(component.result.listedJSON)
        }
        return head.appending(record.result.listedJSON).appending([
            "components": components, "status": record.status, "note": record.note,
            "loinc": record.code, "source": sample.source.name, "uuid": sample.id.text,
        ])
    }
}

extension ClinicalResult {
    fileprivate var listedJSON: JSON {
        [
            "value": value, "unit": unit, "low": low, "high": high, "comparator": comparator,
            "text": text, "range": rangeLabel, "interpretation": interpretation,
        ]
    }
}

package struct MoodEntry: RecordEntry {
    package static let types = [SampleType.stateOfMind]
    package static let keys = [
        "uuid", "start", "kind", "valence", "labels", "associations", "source",
    ]

    package let sample: Sample
    package let state: StateOfMind

    package init?(_ sample: Sample) {
        guard let state = sample.stateOfMind else { return nil }
        self.sample = sample
        self.state = state
    }

    package func json(in calendar: HealthCalendar) -> JSON {
        let head: JSON = ["uuid": sample.id.text, "start": calendar.isoText(sample.start)]
        return head.appending(state.json).appending(["source": sample.source.name])
    }
}

package struct DoseEntry: RecordEntry {
    package static let types = [SampleType.medicationDose]
    package static let keys = [
        "uuid", "start", "name", "status", "amount", "unit", "scheduled", "source",
    ]

    package let sample: Sample
    package let dose: MedicationDose

    package init?(_ sample: Sample) {
        guard let dose = sample.dose else { return nil }
        self.sample = sample
        self.dose = dose
    }

    /// Nil for a dose that was not taken, whatever amount the app gave it.
    package var amountTaken: Double? { dose.status == .taken ? dose.amount : nil }

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "uuid": sample.id.text, "start": calendar.isoText(sample.start), "name": dose.name,
            "status": dose.status.rawValue, "amount": amountTaken, "unit": dose.unit,
            "scheduled": dose.scheduled.map(calendar.isoText), "source": sample.source.name,
        ]
    }
}

package struct AudiogramEntry: RecordEntry {
    package static let types = [SampleType.audiogram]
    package static let keys = ["uuid", "start", "leftAverage", "rightAverage", "points", "source"]

    package let sample: Sample
    package let audiogram: Audiogram

    package init?(_ sample: Sample) {
        guard let audiogram = sample.audiogram else { return nil }
        self.sample = sample
        self.audiogram = audiogram
    }

    package func json(in calendar: HealthCalendar) -> JSON {
        let points = audiogram.points.map { point -> JSON in
            [
                "frequency": point.frequency, "left": point.thresholds[.left]?.level,
                "right": point.thresholds[.right]?.level,
            ]
        }
        return [
            "uuid": sample.id.text, "start": calendar.isoText(sample.start),
            "leftAverage": audiogram.average(of: .left),
            "rightAverage": audiogram.average(of: .right), "points": points,
            "source": sample.source.name,
        ]
    }
}
