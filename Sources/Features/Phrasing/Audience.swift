import Foundation
import HealthCore
import Synchronization

/// Whom a text is for: their language, their days and their unit of distance.
package struct Audience: Equatable, Sendable {
    /// A server has an audience for each request.
    @TaskLocal package static var ofTask: Audience?
    private static let ofProcess = Mutex(Audience())

    package static var current: Audience { ofTask ?? ofProcess.withLock { $0 } }

    package var language: Language
    package var calendar: HealthCalendar
    /// Kilometres or miles.
    package var unit: HealthUnit

    package init(
        language: Language = .english, calendar: HealthCalendar = .utc, unit: HealthUnit = "km"
    ) {
        self.language = language
        self.calendar = calendar
        self.unit = unit
    }

    /// An app has one audience, and SwiftUI draws outside any task.
    package func adoptForProcess() { Self.ofProcess.withLock { $0 = self } }
}
