import Console
import Foundation
import GenkiImport
import Platform
import Synchronization
import Wording

/// Shows an import's progress, rate and time left on standard error, if that is a terminal.
final class ProgressBar: Sendable {
    private struct State {
        var lastDrawn: Date?
        var megabytes = 0.0
        /// Megabytes a second. It is the rate of reading, so it is kept once the bytes stop
        /// growing.
        var rate = 0.0
    }

    private static let redrawInterval = 0.1
    private static let bytesPerMegabyte = 1e6
    /// Before this much is done, the time left would be a wild guess.
    private static let fractionForEstimate = 0.02
    /// The cells that the words around the bar take.
    private static let textWidth = 55
    private static let barWidths = 5...30
    private static let eraseToEndOfLine = "\u{1B}[K"

    private let isShown = File.standardError.isTerminal
    private let began = Date()
    private let state = Mutex(State())

    func show(_ progress: ImportProgress) {
        guard isShown else { return }
        state.withLock { state in
            let now = Date()
            guard now.timeIntervalSince(state.lastDrawn ?? began) > Self.redrawInterval else {
                return
            }
            let elapsed = now.timeIntervalSince(began)
            let megabytes = Double(progress.bytesRead) / Self.bytesPerMegabyte
            let isReading = megabytes > state.megabytes
            state.lastDrawn = now
            state.megabytes = megabytes
            if isReading {
                state.rate = megabytes / elapsed
            }

            var parts = [isReading ? "Reading" : "Storing"]
            if let fraction = progress.fraction {
                parts += [Self.bar(fraction), fraction.percentText]
            }
            parts.append("\(megabytes.fixed()) MB at \(state.rate.fixed()) MB/s")
            if let fraction = progress.fraction, fraction > Self.fractionForEstimate {
                let secondsLeft = elapsed * (1 - fraction) / fraction
                parts.append("\(secondsLeft.rounded(.up).fixed()) s left")
            }
            Self.replaceLine(with: parts.joined(separator: "  "))
        }
    }

    func clear() {
        if state.withLock({ $0.lastDrawn != nil }) {
            Self.replaceLine(with: "")
        }
    }

    private static func bar(_ fraction: Double) -> String {
        let room = Terminal.columns - textWidth
        let width = max(barWidths.lowerBound, min(barWidths.upperBound, room))
        return Style().bar(fraction, width: width, .cyan, hasTrack: true)
    }

    private static func replaceLine(with text: String) {
        try? File.standardError.write("\r" + text + eraseToEndOfLine)
    }
}
