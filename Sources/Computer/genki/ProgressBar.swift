import Console
import Foundation
import GenkiImport
import Platform
import Synchronization
import Wording

/// Shows an import's progress, rate and time left on standard error, if that is a terminal.
final class ProgressBar: Sendable {
    private let isShown = File.standardError.isTerminal
    private let began = Date()
    /// The rate is that of reading, so it is kept once the bytes stop growing.
    private let state = Mutex((drawn: Date.distantPast, bytes: 0, rate: 0.0))

    func show(_ progress: ImportProgress) {
        guard isShown else { return }
        state.withLock { state in
            let now = Date()
            let elapsed = now.timeIntervalSince(began)
            guard now.timeIntervalSince(state.drawn) > 0.1, elapsed > 0.1 else { return }
            let isReading = progress.bytesRead > state.bytes
            state = (
                now, progress.bytesRead,
                isReading ? Double(progress.bytesRead) / 1e6 / elapsed : state.rate
            )
            var line = "\(isReading ? "Reading" : "Storing")  "
            if let fraction = progress.fraction {
                line +=
                    Style().bar(
                        fraction, width: max(5, min(30, Terminal.columns - 55)), .cyan, track: true)
                    + "  \(Int(fraction * 100))%  "
            }
            line += "\((Double(progress.bytesRead) / 1e6).fixed()) MB at \(state.rate.fixed()) MB/s"
            if let fraction = progress.fraction, fraction > 0.02 {
                line += "  \((elapsed * (1 - fraction) / fraction).rounded(.up).fixed()) s left"
            }
            try? File.standardError.write("\r\(line)\u{1B}[K")
        }
    }

    func clear() {
        if state.withLock({ $0.drawn != .distantPast }) {
            try? File.standardError.write("\r\u{1B}[K")
        }
    }
}
