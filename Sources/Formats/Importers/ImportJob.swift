import Foundation
import HealthCore
import ImportSupport

/// What importers work with during one import: where samples go, and what was found so far.
package final class ImportJob {
    package struct Options: Sendable {
        package var scratchFolder: String
        /// For times that have no offset.
        package var calendar: HealthCalendar
        /// Whether the person named that calendar's zone for this import.
        package var isZoneNamed = false
        /// By maker.
        package var earlierZones: [String: EarlierZone] = [:]
        package var now: Date
        package var keepsPartial = false
        package var limits = SizeLimits.ofFiles
        /// The name of the encoding of every text file, where the person gave one.
        package var encoding: String?
        /// Health Auto Export's `automation-aggregation` header.
        package var aggregation: String?
        /// Its `automation-period` header.
        package var period: String?
        /// The token that sent the file.
        package var sender: String?
        /// Why the sender may not import an export or a store's changes, where it may not.
        package var refusalOfHistories: HealthError?
        /// Hears the bytes read and their total where it is known. Throwing stops the reading.
        package var progress: @Sendable (_ done: Int, _ total: Int?) throws -> Void = { _, _ in }

        package init(scratchFolder: String, calendar: HealthCalendar, now: Date) {
            self.scratchFolder = scratchFolder
            self.calendar = calendar
            self.now = now
        }
    }

    let options: Options
    /// Takes whole samples, and the metadata and details of packed ones.
    let sink: ValidatingSink
    /// Takes packed samples, which is faster.
    let packedSamples: PackedSampleWriter
    /// Its `format` is empty until an importer has read something.
    var findings = FileFindings(format: "")
    /// How many workouts activity files have given, and how many makers' downloads were read.
    var activityCount = 0
    /// Another store's changes, which only a store can apply.
    var changes: JSONFile?

    init(into sink: any ImportSink, options: Options) {
        self.options = options
        self.sink = ValidatingSink(sink)
        packedSamples = PackedSampleWriter(sink)
    }

    /// Call before reading a file that could rewrite what the store has.
    func checkHistoryIsWelcome() throws {
        if let refusal = options.refusalOfHistories { throw refusal }
    }

    func run<Input>(_ importer: any Importer<Input>, on input: Input) throws {
        findings.format = importer.name
        do {
            try importer.read(input, into: self)
        } catch let damage as Damage {
            try packedSamples.flush()
            throw damage
        }
        try packedSamples.flush()
    }
}

extension HealthError {
    /// - Parameter reason: The rest of a sentence that begins with the input's name.
    static func refusing(_ inputName: String, _ reason: String, remedy: Remedy? = nil) -> Self {
        HealthError(.unreadableFile, "\(inputName) \(reason).", remedy: remedy)
    }
}
