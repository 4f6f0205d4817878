import Foundation
import HealthCore
import HealthJSON
import JSONText

/// The `format` on the first line of a file of one store's changes for another.
package let changeFileFormat = "genki-changes"

/// Bytes that a sink holds for the length of an import. Zero is none.
package typealias BlobReference = UInt32

/// A sample with no strings in it, so that millions can be sorted and written as they are.
package struct PackedSample: Sendable, BitwiseCopyable {
    package var start: Double
    package var end: Double
    package var value: Double
    /// NaN where unknown.
    package var created: Double
    package var series: Int32
    package var metadata: BlobReference = 0
    package var detail: BlobReference = 0
    /// A record inside a correlation, which counts only if the file does not also have it on its own.
    package var isRepeat = false

    @inlinable
    package init(start: Double, end: Double, value: Double, created: Double, series: Int32) {
        self.start = start
        self.end = end
        self.value = value
        self.created = created
        self.series = series
    }
}

/// Where importers put what they read. Any thread may call it.
package protocol ImportSink: AnyObject, Sendable {
    func number(for series: Series) throws -> Int32
    func keep(_ bytes: [UInt8]) throws -> BlobReference
    func keep(detail: JSON, route: BlobReference) throws -> BlobReference
    func append(_ samples: [PackedSample]) throws
}

extension ImportSink {
    package func keep(_ metadata: Metadata) throws -> BlobReference {
        metadata.isEmpty ? 0 : try keep(Array(metadata.json.text.utf8))
    }

    /// The plain way in, for files that are not large enough to need the packed one.
    /// - Parameter route: A route that is already kept, in place of the sample's own.
    package func append(_ sample: Sample, origin: Series.Origin, route: BlobReference = 0) throws {
        var packed = PackedSample(
            start: sample.start.seconds, end: sample.end.seconds, value: sample.storedValue,
            created: sample.created?.seconds ?? .nan,
            series: try number(for: Series(of: sample, origin: origin)))
        packed.metadata = try keep(sample.metadata)
        if let detail = sample.detail.json(workout: sample.workout) {
            packed.detail = try keep(
                detail: detail,
                route: sample.route.isEmpty ? route : keep(RouteCoding.encode(sample.route)))
        }
        try append([packed])
    }
}

/// What a file said besides its samples.
package struct FileFindings: Sendable {
    /// Only the first problems are spelled out, so that a bad file cannot fill the memory.
    package static let warningLimit = 100

    /// "Apple Health export", "GPX" and so on.
    package var format: String
    /// Whether the file is a phone's whole history, so that what it lacks means something.
    package var isExport = false
    package var exportDate: Date?
    /// The offset from UTC that the file's moments have, and a moment at which it was in force.
    package var offset: (seconds: Int, at: Date)?
    /// How often each zone is named in metadata.
    package var zoneCounts: [String: Int] = [:]
    package var characteristics: [Characteristic: String] = [:]
    package var rings: [ActivitySummary] = []
    package var skipped = 0
    /// What Genki cannot hold yet, by name.
    package var notImported: [String: Int] = [:]
    /// Whether the file broke off and only its beginning was read.
    package var isPartial = false
    /// Puts an export's workouts in the sink, once their routes have been read. The store calls it as late as it can.
    package var appendWorkouts: (@Sendable (inout FileFindings) throws -> Void)?
    package private(set) var warnings: [String] = []

    package init(format: String) { self.format = format }

    package mutating func warn(_ text: @autoclosure () -> String) {
        if warnings.count < Self.warningLimit {
            warnings.append(text())
        } else if warnings.count == Self.warningLimit {
            warnings.append("There were more problems than these \(Self.warningLimit).")
        }
    }
}
