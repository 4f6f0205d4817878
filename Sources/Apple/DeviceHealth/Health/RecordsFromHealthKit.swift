import HealthCore
import HealthKit

extension Sample {
    package init(_ sample: HKStateOfMind) {
        let state = StateOfMind(
            kindNumber: sample.kind.rawValue, valence: sample.valence,
            labelNumbers: sample.labels.map(\.rawValue),
            associationNumbers: sample.associations.map(\.rawValue))
        self.init(
            .stateOfMind(state), from: sample.startDate, to: sample.startDate,
            source: Source(sample.sourceRevision), device: sample.device.map(Device.init),
            metadata: Metadata(healthKit: sample.metadata))
    }
}

extension HKHealthStore {
    /// An ECG with its voltages; nil where Health does not say how fast they were taken.
    package func recording(of ecg: HKElectrocardiogram) async throws -> Sample? {
        guard let rate = ecg.samplingFrequency?.doubleValue(for: .hertz()) else { return nil }
        let verdict = Electrocardiogram.Verdict(rawValue: ecg.classification.rawValue)
        var recording = Electrocardiogram(classification: verdict?.words, sampleRate: rate)
        recording.lead = "Lead I"
        recording.averageHeartRate = ecg.averageHeartRate?.doubleValue(
            for: HKUnit(from: "count/min"))

        let microvolt = HKUnit.voltUnit(with: .micro)
        var voltages = Voltages()
        for try await point in HKElectrocardiogramQueryDescriptor(ecg).results(for: self) {
            guard let voltage = point.quantity(for: .appleWatchSimilarToLeadI) else { continue }
            try voltages.append(microvolts: voltage.doubleValue(for: microvolt))
        }
        return Sample(
            recording, voltages: voltages, at: ecg.startDate, source: Source(ecg.sourceRevision),
            device: ecg.device.map(Device.init))
    }
}
