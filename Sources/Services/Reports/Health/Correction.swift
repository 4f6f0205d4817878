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
        var type = old.type
        var text = text
        if let reading = try snapshot.pressureReading(of: old) {
            type = .bloodPressure
            text = Self.pair(from: text, for: old, of: reading)
            replaced = try snapshot.ids(of: reading)
        } else {
            replaced = [id]
        }
        var sample = try Sample(
            typedIn: text, unit: unit ?? snapshot.preferredUnit(for: type), of: type,
            from: old.start, to: old.end)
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

    /// One number corrects the half that was named.
    private static func pair(from text: String, for old: Sample, of reading: PressureReading)
        -> String
    {
        guard !text.contains("/") else { return text }
        switch old.type {
        case .bloodPressureSystolic: return "\(text)/\(reading.low.shortestText)"
        case .bloodPressureDiastolic: return "\(reading.high.shortestText)/\(text)"
        default: return text
        }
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
    /// Deletes a sample, and all of the blood pressure where it is half of one.
    package func deleteWithOtherHalf(_ id: UUID) throws {
        let reading = try sample(id).flatMap(pressureReading)
        try delete(reading.map(ids) ?? [id])
    }
}
