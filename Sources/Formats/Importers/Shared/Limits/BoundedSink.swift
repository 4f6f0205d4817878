import Foundation
import HealthCore
import ImportSupport
import JSONText
import Synchronization

/// Limits what the store must hold of a whole import: its series' names, its days and its workouts.
///
/// What the sink has taken stays there. So passing a limit is no ``Damage``, after which an import
/// may go on.
final class BoundedSink: ImportSink {
    private struct Held {
        var seriesCount: Int32 = 0
        var namesLength = 0
        var years = CoveredYears()
        var workoutSeries: Set<Int32> = []
        var workoutCount = 0
        var recordSeries: Set<Int32> = []
        var recordCount = 0
    }

    private static let namesLimit = 8 * ByteCount.megabyte
    private static let workoutLimit = 100_000
    private static let recordLimit = 200_000

    private let sink: any ImportSink
    private let held = Mutex(Held())

    init(_ sink: any ImportSink) { self.sink = sink }

    func number(for series: Series) throws -> Int32 {
        try held.withLock { held in
            let number = try sink.number(for: series)
            // Series are numbered as they come.
            if number >= held.seriesCount {
                held.seriesCount = number + 1
                held.namesLength += series.namesLength
                if series.type == .workout { held.workoutSeries.insert(number) }
                if series.type.kind == .record { held.recordSeries.insert(number) }
            }
            guard held.namesLength <= Self.namesLimit else {
                let limit = ByteCount.text(Self.namesLimit)
                throw HealthError(
                    .unreadableFile, "it has more than \(limit) of names of sources and devices")
            }
            return number
        }
    }

    func keep(_ bytes: [UInt8]) throws -> BlobReference { try sink.keep(bytes) }

    func keep(detail: JSON, attachment: BlobReference) throws -> BlobReference {
        try sink.keep(detail: detail, attachment: attachment)
    }

    func keep(syncedID: UUID) throws -> BlobReference { try sink.keep(syncedID: syncedID) }

    func append(_ samples: [PackedSample]) throws {
        try held.withLock { held in
            for sample in samples {
                try held.years.add(start: sample.start, end: sample.end)
                // Few other samples have a detail, which spares them the lookup.
                guard sample.detail != .noBlob else { continue }
                if held.workoutSeries.contains(sample.series) { held.workoutCount += 1 }
                if held.recordSeries.contains(sample.series) { held.recordCount += 1 }
            }
            guard held.recordCount <= Self.recordLimit else {
                throw HealthError(
                    .unreadableFile, "it has more than \(Self.recordLimit) health records")
            }
            guard held.workoutCount <= Self.workoutLimit else {
                throw HealthError(.unreadableFile, "it has more than \(Self.workoutLimit) workouts")
            }
        }
        try sink.append(samples)
    }
}
