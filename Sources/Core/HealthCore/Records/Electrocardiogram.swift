import Foundation

/// What is known of a recording of one lead. Its ``Voltages`` are the sample's attachment.
package struct Electrocardiogram: Hashable, Sendable {
    /// The classifications that HealthKit has, with its numbers.
    package enum Verdict: Int, CaseIterable, Sendable {
        case sinusRhythm = 1
        case atrialFibrillation = 2
        case lowHeartRate = 3
        case highHeartRate = 4
        case poorRecording = 5
        case inconclusive = 6
        case unrecognized = 100
    }

    /// In hertz. A Watch has about 512.
    package static let sampleRates = 50.0...20_000.0

    /// The recorder's own, in its words and language. Genki never classifies a recording.
    package var classification: String?
    /// What the person noted with it.
    package var symptoms: String?
    package var lead: String?
    /// In hertz.
    package var sampleRate: Double
    package var pointCount = 0
    /// In beats a minute, where the recorder says.
    package var averageHeartRate: Double?

    package init(classification: String?, sampleRate: Double) {
        self.classification = classification
        self.sampleRate = sampleRate
    }

    package var duration: TimeInterval { Double(pointCount) / sampleRate }

    /// Nil where the words are not known ones.
    package var verdict: Verdict? {
        guard let words = classification?.folded else { return nil }
        return Verdict.byWords.first { words.contains($0.key) }?.value
    }
}

extension Electrocardiogram.Verdict {
    /// The first whose words a classification has is meant, so the vaguest come last.
    fileprivate static let byWords: KeyValuePairs<String, Self> = [
        "sinusrhythm": .sinusRhythm, "洞調律": .sinusRhythm, "窦性心律": .sinusRhythm,
        "atrialfibrillation": .atrialFibrillation, "vorhofflimmern": .atrialFibrillation,
        "心房細動": .atrialFibrillation,
        "heartratebelow": .lowHeartRate, "heartrateunder": .lowHeartRate,
        "lowheartrate": .lowHeartRate,
        "heartrateover": .highHeartRate, "heartrateabove": .highHeartRate,
        "highheartrate": .highHeartRate,
        "poorrecording": .poorRecording, "poorreading": .poorRecording,
        "inconclusive": .inconclusive, "uneindeutig": .inconclusive,
        "unrecognized": .unrecognized,
    ]

    /// As the Watch says it in English.
    package var words: String {
        switch self {
        case .sinusRhythm: "Sinus Rhythm"
        case .atrialFibrillation: "Atrial Fibrillation"
        case .lowHeartRate: "Low Heart Rate"
        case .highHeartRate: "High Heart Rate"
        case .poorRecording: "Poor Recording"
        case .inconclusive: "Inconclusive"
        case .unrecognized: "Unrecognized"
        }
    }
}

extension Sample {
    /// A recording's times are whole seconds, on which files and phones agree.
    package init(
        _ recording: Electrocardiogram, voltages: Voltages, at start: Date, source: Source,
        device: Device? = nil
    ) {
        var recording = recording
        recording.pointCount = voltages.count
        let isTimed = Electrocardiogram.sampleRates.contains(recording.sampleRate)
        let seconds = isTimed ? recording.duration.rounded() : 0
        self.init(
            .electrocardiogram(recording), attachment: voltages.bytes, from: start.wholeSecond,
            to: start.wholeSecond + seconds, source: source, device: device)
    }
}
