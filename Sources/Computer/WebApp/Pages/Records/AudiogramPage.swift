import Foundation
import HealthCore
import Reports
import Wording

struct AudiogramPage: View {
    let entry: AudiogramEntry

    var body: Markup {
        Layout(title: say("Hearing test"), section: .health) {
            Heading(
                say("Hearing test"), above: Localized.moment(entry.sample.start),
                back: RecordButtons.back)
            Tag.section(["class": "card half printed health"]) {
                AudiogramPlot(audiogram: entry.audiogram)
                Note(
                    say("× is the left ear, and ○ the right. Higher up, a quieter tone was heard."))
            }
            Tag.section(["class": "card half printed health"]) {
                DataTable(titles: ["Hz", say("Left, dBHL"), say("Right, dBHL")], rows: rows)
                Note(say("The average is of 500, 1,000, 2,000 and 4,000 Hz."))
                Tag.p.note(entry.sample.source.name)
            }
            RecordButtons(sample: entry.sample)
        }
    }

    private var rows: [[String]] {
        let ears = Audiogram.Ear.allCases
        let points = entry.audiogram.points.map { point in
            [point.frequency.fixed()] + ears.map { text(of: point.thresholds[$0]) }
        }
        let averages = ears.map { entry.audiogram.average(of: $0)?.fixed() ?? noValue }
        return points + [[say("Average")] + averages]
    }

    /// At the edge of what the test could measure, the true level may lie beyond.
    private func text(of threshold: Audiogram.Threshold?) -> String {
        guard let threshold else { return noValue }
        let level = threshold.level.fixed()
        if let upper = threshold.upperBound, threshold.level >= upper { return "≥" + level }
        if let lower = threshold.lowerBound, threshold.level <= lower { return "≤" + level }
        return level
    }
}

/// As audiologists draw it: octaves across, and louder levels further down.
private struct AudiogramPlot: View {
    private static let octaves = [125.0, 250, 500, 1000, 2000, 4000, 8000]
    private static let levels = Array(stride(from: 0.0, through: 120, by: 20))
    /// Those that the picture has room for.
    private static let frequenciesShown = 90.0...16_000.0
    private static let levelsShown = -15.0...125.0
    // In the picture's own units.
    private static let width = 480
    private static let height = 320
    private static let margin = 30
    private static let markSize = 4

    let audiogram: Audiogram

    var body: Markup {
        Tag.svg.audiogram([
            "viewBox": "0 0 \(Self.width) \(Self.height)", "role": "img",
            "aria-label": say("Hearing test"),
        ]) {
            for octave in Self.octaves {
                Tag.path.rule(["d": "M\(x(octave)) \(Self.margin)V\(Self.height)"])
                Tag.text(["x": x(octave), "y": Self.margin / 2]) { octave.fixed() }
            }
            for level in Self.levels {
                Tag.path.rule(["d": "M\(Self.margin) \(y(level))H\(Self.width)"])
                Tag.text(["x": Self.margin / 2, "y": y(level)]) { level.fixed() }
            }
            for ear in Audiogram.Ear.allCases { line(of: ear) }
        }
    }

    @HTML private func line(of ear: Audiogram.Ear) -> Markup {
        let places = audiogram.points.compactMap { point in
            point.thresholds[ear].map { "\(x(point.frequency)) \(y($0.level))" }
        }
        if !places.isEmpty {
            let marks = places.map { "M\($0)\(Self.mark(of: ear))" }.joined()
            Tag.path(["class": ear.rawValue, "d": "M" + places.joined(separator: " ") + marks])
        }
    }

    /// A cross or a circle around the pen's place.
    private static func mark(of ear: Audiogram.Ear) -> String {
        let radius = markSize
        let across = 2 * markSize
        let halfCircle = "a\(radius) \(radius) 0 0 0 "
        return switch ear {
        case .left: "m-\(radius) -\(radius)l\(across) \(across)m0 -\(across)l-\(across) \(across)"
        case .right:
            "m-\(radius) 0\(halfCircle)\(across) 0\(halfCircle)-\(across) 0"
        }
    }

    private func x(_ frequency: Double) -> Int {
        let shown = Self.frequenciesShown
        let share = log(frequency / shown.lowerBound) / log(shown.upperBound / shown.lowerBound)
        return Self.place(share, upTo: Self.width)
    }

    private func y(_ level: Double) -> Int {
        let shown = Self.levelsShown
        let share = (level - shown.lowerBound) / (shown.upperBound - shown.lowerBound)
        return Self.place(share, upTo: Self.height)
    }

    private static func place(_ share: Double, upTo end: Int) -> Int {
        margin + Int(share * Double(end - margin), clampedTo: 0...end - margin)
    }
}
