import Foundation
import GenkiStore
import Wording

/// Another value for a sample. Samples never change, so the old one is deleted, which keeps it out
/// of later imports, and one that is typed in takes its times.
package struct Correction: Sendable {
    package let replacement: Sample
    private let replaced: [UUID]

    /// - Parameter unit: Nil for the person's own.
    package init(of id: UUID, to text: String, unit: HealthUnit?, in snapshot: Snapshot) throws {
        guard let old = try snapshot.sample(id) else {
            throw HealthError(.notFound, "There is no such sample.")
        }
        let unit = try unit ?? snapshot.preferredUnit(for: old.type)
        var sample: Sample
        if let reading = try snapshot.pressureReading(of: old) {
            sample = try Self.pair(typedIn: text, unit: unit, for: old, of: reading)
            replaced = try snapshot.ids(of: reading)
        } else {
            sample = try Sample(
                typedIn: text, unit: unit, of: old.type, from: old.start, to: old.end)
            replaced = [id]
        }
        if old.type.aggregation == .cumulative {
            sample.source = Self.source(correcting: old.source)
        }
        // A drink keeps its name. What told the old sample from others must not pass on.
        let identifying = [MetadataKey.syncIdentifier, MetadataKey.syncVersion]
        sample.metadata.merge(old.metadata.filter { !identifying.contains($0.key) }) { own, _ in own
        }
        replacement = sample
    }

    @Sendable package func apply(in transaction: Transaction) throws {
        try transaction.delete(replaced)
        try transaction.save([replacement])
    }

    /// One number corrects the half that was named, and the other stays as it is.
    private static func pair(
        typedIn text: String, unit: HealthUnit?, for old: Sample, of reading: PressureReading
    ) throws -> Sample {
        guard !text.contains("/"), old.type != .bloodPressure else {
            return try Sample(
                typedIn: text, unit: unit, of: .bloodPressure, from: old.start, to: old.end)
        }
        let half = try Quantity(typedIn: text, unit: unit, of: old.type)
        let isSystolic = old.type == .bloodPressureSystolic
        return try Sample(
            systolic: isSystolic ? half : Quantity(reading.high, PressureReading.unit),
            diastolic: isSystolic ? Quantity(reading.low, PressureReading.unit) : half,
            at: old.start)
    }

    /// Samples of one source add up, so two devices' counts of the same steps must stay apart.
    private static func source(correcting source: Source) -> Source {
        let mark = " (corrected)"
        let isOwn = source.name == Source.genki.name || source.name.hasSuffix(mark)
        return Source(isOwn ? source.name : source.name + mark)
    }
}

extension Snapshot {
    /// Both halves, and the correlation that holds them.
    fileprivate func ids(of reading: PressureReading) throws -> [UUID] {
        try ([reading.systolic, reading.diastolic] + correlations(holding: reading.systolic)).map(
            \.id)
    }
}

extension Transaction {
    /// Deletes samples, each with all of the blood pressure that it is half of.
    package func deleteWithOtherHalves(_ ids: [UUID]) throws {
        let mayDeleteBoth =
            try allows(.write(.bloodPressureSystolic)) && allows(.write(.bloodPressureDiastolic))
        let readings = mayDeleteBoth ? try ids.compactMap(sample).compactMap(pressureReading) : []
        try delete(ids + readings.flatMap(self.ids))
    }
}
