import Foundation
import Synchronization

/// The computer's time, until a test sets another.
final class PhoneClock: Sendable {
    let setting = Mutex<Date?>(nil)

    var now: Date { setting.withLock { $0 } ?? Date() }
}
