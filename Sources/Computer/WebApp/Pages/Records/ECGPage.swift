import HealthCore
import Reports
import Wording

struct ECGPage: View {
    let entry: ECGEntry

    private var recording: Electrocardiogram { entry.recording }

    var body: Markup {
        let microvolts = entry.microvolts
        Layout(title: say("ECG"), section: .health) {
            Heading(
                say("ECG"), above: Localized.moment(entry.sample.start), back: RecordButtons.back)
            Tag.section(["class": "card wide printed health"]) {
                Answer(findings)
                if microvolts.isEmpty {
                    Note(say("This recording came without its voltages."))
                } else {
                    ECGPaper(microvolts: microvolts, sampleRate: recording.sampleRate)
                    Tag.p.note(legend)
                }
                Note(Electrocardiogram.caution)
                Tag.p(["class": "note unprinted"]) {
                    say("Printed at 100%, a large square measures 5 mm.")
                }
            }
            RecordButtons(sample: entry.sample)
        }
    }

    private var findings: [String] {
        [
            say("The Watch's classification: \(entry.sample.valueText)"),
            recording.averageHeartRate.map { say("Average heart rate: \($0.fixed())/min.") },
            recording.symptoms.map { say("Symptoms: \($0).") },
        ].compactMap(\.self)
    }

    private var legend: String {
        let facts = [
            "25 mm/s", "10 mm/mV", recording.lead, "\(recording.sampleRate.shortestText) Hz",
            entry.sample.device?.hardware, entry.sample.source.name,
        ]
        return facts.compactMap(\.self).joined(separator: " · ")
    }
}
