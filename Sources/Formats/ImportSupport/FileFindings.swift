import Foundation
import HealthCore
import JSONText

/// What a file said besides its samples.
package struct FileFindings: Sendable {
    /// Only the first problems are spelled out, so that a bad file cannot fill the memory.
    package static let warningLimit = 100

    /// "Apple Health export", "GPX" and so on.
    package var format: String
    /// Whether the file is a phone's whole history, so that what it lacks means something.
    package var isExport = false
    package var exportDate: Date?
    /// The offset that the file's moments have.
    package var offset: DatedOffset?
    /// The wearer's zone, where a maker's download shows it.
    package var zone: TimeZone?
    /// The zone in which its times that name none were read.
    package var zoneOfLocalTimes: TimeZone?
    package var appOrder = AppOrder()
    /// For a file in which each moment has the offset of its own time, one of those for each day.
    package var offsetsByDay: [Day: DatedOffset] = [:]
    /// The first period of each type, where the sender may have left a part of it out.
    package var cutTotals: [CutTotal] = []
    /// How often each zone is named in metadata.
    package var zoneCounts: [String: Int] = [:]
    package var characteristics: [Characteristic: String] = [:]
    package var rings: [ActivitySummary] = []
    /// How many bad records, and damaged files of an archive, were left out.
    package var skipped = 0
    /// What Genki cannot hold yet, by name.
    package var notImported: [String: Int] = [:]
    /// Whether the file broke off and only its beginning was read.
    package var isPartial = false
    /// Puts an export's workouts in the sink, once their routes have been read. The store calls it
    /// as late as it can.
    package var appendWorkouts: (@Sendable (inout FileFindings) throws -> Void)?
    /// Nil for anything but a page from Genki's own phone app.
    package var syncPage: SyncPage?
    package private(set) var warnings: [String] = []

    package init(format: String) { self.format = format }

    /// Counts something that was left out, and says why.
    package mutating func skip(_ warning: @autoclosure () -> String) {
        skipped += 1
        warn(warning())
    }

    package mutating func warn(_ text: @autoclosure () -> String) {
        if warnings.count < Self.warningLimit {
            warnings.append(text())
        } else if warnings.count == Self.warningLimit {
            warnings.append("There were more problems than these \(Self.warningLimit).")
        }
    }
}

/// The order in which Health Connect believes apps, best first.
package struct AppOrder: Sendable {
    package var activity: [String] = []
    package var sleep: [String] = []

    package init() {}
}

/// The zone in which an import read a maker's times that name none.
package struct EarlierZone: Sendable {
    package let zone: TimeZone
    package let importNumber: Int

    package init(_ zone: TimeZone, ofImport importNumber: Int) {
        self.zone = zone
        self.importNumber = importNumber
    }
}

/// An offset from UTC, and a moment at which it was in force.
package struct DatedOffset: Sendable {
    package let seconds: Int
    package let date: Date

    package init(seconds: Int, at date: Date) {
        self.seconds = seconds
        self.date = date
    }
}

/// A total that can raise the store's figure for its period, and not lower it.
package struct CutTotal: Sendable {
    package let type: SampleType
    package let start: Date
    package let total: Quantity
    /// The setting that would have the period sent whole.
    package let advice: String

    package init(type: SampleType, start: Date, total: Quantity, advice: String) {
        self.type = type
        self.start = start
        self.total = total
        self.advice = advice
    }
}

/// What a phone's page has besides samples.
package struct SyncPage: Sendable {
    /// HealthKit's UUIDs, in lower case.
    package var deletedIDs: [String] = []
    /// For the apps, and not for the store.
    package var greeting = JSON.null

    package init() {}
}
