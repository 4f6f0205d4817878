import Foundation
import HealthCore
import HealthJSON

extension Snapshot {
    /// Writes the samples that match, oldest first.
    /// - Parameter line: Is asked only about those that are not like an earlier one.
    package func writeSamples(
        of sampleType: SampleType, matching filter: SampleFilter, to writer: LineWriter,
        line: (Sample) throws -> LineTemplate
    ) throws {
        guard let type = try storedType(sampleType) else { return }
        let rows = RowLineWriter(self, to: writer)
        try forEachRow(of: type, matching: filter) { row in
            try rows.write(row, of: type) { try visibleSample(from: row, of: type).map(line) }
            return true
        }
    }
}

/// Writes rows as lines, and keeps the templates of those that others may be like.
final class RowLineWriter {
    /// All that a line says besides its numbers.
    private struct Likeness: Equatable {
        let seriesID: Int
        let metadataID: Int
        let generation: Int
        let hasCreationTime: Bool
        let categoryValue: Double?
    }

    private final class Model {
        let likeness: Likeness
        let template: LineTemplate

        init(_ template: LineTemplate, for likeness: Likeness) {
            self.likeness = likeness
            self.template = template
        }
    }

    /// Only a few sources take turns at any time.
    private static let modelLimit = 32

    private let snapshot: Snapshot
    private let writer: LineWriter
    /// The latest is last.
    private var models: [Model] = []

    init(_ snapshot: Snapshot, to writer: LineWriter) {
        self.snapshot = snapshot
        self.writer = writer
    }

    /// - Parameter line: Gives the row's own line, or nil where it has none.
    func write(_ row: SampleRow, of type: StoredType, line: () throws -> LineTemplate?) throws {
        let likeness = try likeness(of: row, in: type)
        if let model = models.last(where: { $0.likeness == likeness }) {
            let numbers = SampleNumbers(
                id: row.uuid(in: type), start: row.start, end: row.end, value: row.value,
                created: row.created)
            return try writer.write(model.template, with: numbers)
        }
        guard let template = try line() else { return }
        try writer.write(template)
        guard let likeness else { return }
        models.append(Model(template, for: likeness), keepingLast: Self.modelLimit)
    }

    /// Nil for a row that has more of its own than numbers.
    private func likeness(of row: SampleRow, in type: StoredType) throws -> Likeness? {
        guard row.isLive, !row.hasDetail, type.kind == .quantity || type.kind == .category,
            try snapshot.externalID(at: row.key, of: type) == nil
        else { return nil }
        return Likeness(
            seriesID: row.seriesID, metadataID: row.metadataID, generation: row.generation,
            hasCreationTime: row.created != nil,
            categoryValue: type.kind == .category ? row.value : nil)
    }
}
