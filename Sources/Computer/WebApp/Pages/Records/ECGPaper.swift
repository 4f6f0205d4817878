import Foundation

/// A recording on the standard grid: 25 mm for a second, and 10 mm for a millivolt.
///
/// The picture's unit is a hundredth of a millimetre, so one of its units up is one microvolt.
struct ECGPaper: View {
    private static let unitsPerMillimeter = 100
    private static let smallSquare = unitsPerMillimeter
    private static let largeSquare = 5 * unitsPerMillimeter
    private static let second = 25 * unitsPerMillimeter
    private static let millivolt = 10 * unitsPerMillimeter

    /// With the margin, so many fit across both A4 and Letter.
    private static let secondsPerStrip = 6
    /// Room for the calibration pulse.
    private static let margin = 2 * largeSquare
    private static let width = margin + secondsPerStrip * second
    private static let height = 7 * largeSquare
    private static let baseline = 4 * largeSquare

    let microvolts: [Double]
    /// In hertz.
    let sampleRate: Double

    var body: Markup {
        let pointsPerStrip = sampleRate * Double(Self.secondsPerStrip)
        // A few points past the last whole strip are not worth a strip of their own.
        let stripCount = max(1, Int((Double(microvolts.count - 2) / pointsPerStrip).rounded(.up)))
        Tag.div.ecg(["role": "img", "aria-label": say("ECG"), "tabindex": 0]) {
            for number in 0..<stripCount { strip(number) }
        }
    }

    private func strip(_ number: Int) -> Markup {
        let startSecond = number * Self.secondsPerStrip
        return Tag.svg([
            "viewBox": "0 0 \(Self.width) \(Self.height)",
            "width": "\(Self.width / Self.unitsPerMillimeter)mm",
            "height": "\(Self.height / Self.unitsPerMillimeter)mm",
        ]) {
            Tag.path.fine(["d": Self.grid(spacing: Self.smallSquare)])
            Tag.path.coarse(["d": Self.grid(spacing: Self.largeSquare)])
            Tag.path.trace(["d": Self.calibrationPulse + trace(from: Double(startSecond))])
            for second in 0..<Self.secondsPerStrip {
                let x = Self.margin + second * Self.second + Self.smallSquare
                Tag.text(["x": x, "y": Self.height - Self.smallSquare]) {
                    "\(startSecond + second) s"
                }
            }
        }
    }

    private static func grid(spacing: Int) -> String {
        let upright = stride(from: 0, through: width, by: spacing).map { "M\($0) 0v\(height)" }
        let across = stride(from: 0, through: height, by: spacing).map { "M0 \($0)h\(width)" }
        return (upright + across).joined()
    }

    /// One millivolt for a fifth of a second.
    private static var calibrationPulse: String {
        let foot = 2 * smallSquare
        return "M0 \(baseline)h\(foot)v-\(millivolt)h\(largeSquare)v\(millivolt)h\(foot)"
    }

    /// A tall peak runs into the strip beside it, as on paper, and is never cut off.
    private func trace(from startSecond: Double) -> String {
        let endSecond = startSecond + Double(Self.secondsPerStrip)
        let first = Int((startSecond * sampleRate).rounded(.up))
        let last = min(microvolts.count - 1, Int(endSecond * sampleRate))
        let places = stride(from: first, through: last, by: 1).map { index in
            let seconds = Double(index) / sampleRate - startSecond
            let x = Self.margin + Int((seconds * Double(Self.second)).rounded())
            return "\(x) \(Self.baseline - Int(microvolts[index].rounded()))"
        }
        return places.isEmpty ? "" : "M" + places.joined(separator: " ")
    }
}
