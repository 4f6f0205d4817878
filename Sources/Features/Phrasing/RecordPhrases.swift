import HealthCore
import Wording

extension ClinicalResult {
    /// "lab's range 65-99".
    package var rangePhrase: String? { rangeLabel.map { say("lab's range \($0)") } }

    /// Where the value lies outside the lab's range, and the lab's own word on it.
    package var remark: String? {
        guard let sideOfRange else { return interpretation }
        let side = sideOfRange == .above ? say("above the range") : say("below the range")
        return [side, interpretation].compactMap(\.self).joined(separator: "; ")
    }
}

extension ClinicalRecord.Kind {
    package var localTitle: String { self == .report ? say("Reports") : say(name: type.title) }
}

extension ClinicalRecord {
    package var untilPhrase: String? { until.map { say("until \($0)") } }

    /// Nil for "final", which nearly every result is.
    package var localStatus: String? {
        guard let status, status != "final" else { return nil }
        return say(name: status.replacing("-", with: " ").uppercasingFirst)
    }
}

extension Electrocardiogram {
    package static var caution: String {
        say(
            """
            The classification is that of the Watch or app that made the recording. Genki adds \
            none, and does not diagnose.
            """)
    }
}

extension String {
    /// A provider's text, on one line of a list.
    package var shortened: String { shortened(to: 160) }

    package func shortened(to longest: Int) -> String {
        let line = split(whereSeparator: \.isWhitespace).joined(separator: " ")
        return line.count > longest ? line.prefix(longest) + "…" : line
    }
}
