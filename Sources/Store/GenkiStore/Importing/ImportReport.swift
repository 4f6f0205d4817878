import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

/// How to treat a file that does not simply add to the store.
public struct ImportOptions: Sendable {
    /// Keeps what could be read of a file that breaks off.
    public var keepsPartial = false
    /// Removes samples of earlier exports that this one lacks.
    public var prunes = false
    /// Accepts an export with another date of birth.
    public var mergesPeople = false
    /// The store's time zone, where this is its first import; also the zone of times that a file
    /// gives no offset.
    public var timeZone: TimeZone?
    /// The encoding of the text in the file, such as `Shift_JIS`. By default it is detected.
    public var encoding: String?

    package var limits = SizeLimits.ofFiles

    /// Makes the default options.
    public init() {}
}

/// What an import did.
public struct ImportReport: Sendable {
    /// For a page from Genki's own phone app.
    package internal(set) var sync: SyncOutcome?
    /// The number that undoes it.
    public internal(set) var number = 0
    /// What kind of file it was.
    public internal(set) var format = ""
    /// New samples.
    public internal(set) var added = 0
    /// Samples that the store had, has since deleted, or has a later version of.
    public internal(set) var existing = 0
    /// Bad records, which ``warnings`` describes.
    public internal(set) var skipped = 0
    /// New workouts.
    public internal(set) var workouts = 0
    /// New ECGs, audiograms, states of mind, doses and providers' records.
    public internal(set) var records = 0
    /// Stored samples that went: the phone rewrote them, they were pruned, or another store deleted
    /// them.
    public internal(set) var removed = 0
    /// Samples of earlier exports that this one lacks, and that were kept.
    public internal(set) var lacking = 0
    /// What the file has that Genki cannot hold, by name.
    public internal(set) var notImported: [String: Int] = [:]
    /// Problems, each with its place in the file.
    public internal(set) var warnings: [String] = []
    /// The store's time zone.
    public internal(set) var timeZone = TimeZone.gmt

    /// Records of workouts that the export showed to be repeats of others.
    package internal(set) var repeatedWorkouts = 0
    /// Health records that the store had.
    package internal(set) var existingRecords = 0
    /// New health records that were entered in error, or that have a later version.
    package internal(set) var hiddenRecords = 0
    /// Whether the file had records, and all were bad.
    package internal(set) var skippedEverything = false

    package init() {}

    /// Adds another file's figures.
    package mutating func include(_ other: ImportReport) {
        number = other.number
        format = other.format
        timeZone = other.timeZone
        added += other.added
        existing += other.existing
        skipped += other.skipped
        workouts += other.workouts
        records += other.records
        removed += other.removed
        lacking += other.lacking
        notImported.merge(other.notImported, uniquingKeysWith: +)
        warnings += other.warnings
    }
}

extension ImportReport: JSONRepresentable {
    package var json: JSON {
        [
            "added": added,
            "existing": existing,
            "skipped": skipped,
            "workouts": workouts,
            "records": records,
            "timeZone": timeZone.name,
            "warnings": warnings,
            "removed": removed,
            "lacking": lacking,
            "notImported": notImported,
            "import": number,
        ]
    }
}
