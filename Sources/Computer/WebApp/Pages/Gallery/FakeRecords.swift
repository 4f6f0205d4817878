import Foundation
import HealthCore

extension Fakes {
    /// Oldest first.
    static func records() throws -> [Sample] {
        var allergy = ClinicalRecord(
            kind: .allergy, name: "Penicillin", resource: .init(type: "AllergyIntolerance"))
        allergy.status = "active"
        allergy.note = "Hives"
        return [sample(.clinical(allergy), daysAgo: 900)] + labResults + [
            audiogram, try recording(),
        ]
    }

    static let labResults = [(700, 228.0), (420, 214), (200, 196), (20, 188)].map {
        daysAgo, value in
        var record = ClinicalRecord(
            kind: .lab, name: "Total cholesterol", resource: .init(type: "Observation"))
        record.result.value = value
        record.result.unit = "mg/dL"
        record.result.low = 100
        record.result.high = 199
        var sample = sample(.clinical(record), daysAgo: daysAgo)
        sample.attachment = Array(#"{"resourceType": "Observation"}"#.utf8)
        return sample
    }

    static let audiogram: Sample = {
        let points = [250.0, 500, 1000, 2000, 4000, 8000].map { frequency in
            Audiogram.Point(
                frequency: frequency,
                thresholds: [
                    .left: Audiogram.Threshold(level: 10 + frequency / 300),
                    .right: Audiogram.Threshold(level: 5 + frequency / 600),
                ])
        }
        return sample(.audiogram(Audiogram(points: points)), daysAgo: 10)
    }()

    /// Twelve seconds of one beat a second.
    static func recording() throws -> Sample {
        let rate = 250
        var voltages = Voltages()
        for index in 0..<12 * rate {
            let phase = Double(index % rate) / Double(rate)
            func wave(at center: Double, width: Double, microvolts: Double) -> Double {
                microvolts * exp(-pow((phase - center) / width, 2))
            }
            try voltages.append(
                microvolts: wave(at: 0.2, width: 0.03, microvolts: 100)
                    + wave(at: 0.36, width: 0.012, microvolts: 900)
                    + wave(at: 0.62, width: 0.06, microvolts: 250))
        }
        return Sample(
            Electrocardiogram(classification: "Sinus Rhythm", sampleRate: Double(rate)),
            voltages: voltages, at: now, source: Source("ECG"))
    }

    static func sample(_ record: HealthRecord, daysAgo: Int) -> Sample {
        let moment = now - Double(daysAgo) * Seconds.perDay
        return Sample(record, from: moment, to: moment, source: Source("Clinic"))
    }
}
