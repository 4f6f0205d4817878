import Foundation
import HealthCore

/// A row of the table `sample`, without its type. Moments are seconds since 2001.
struct SampleRow {
    /// Whether a row is live, and if not, why. The numbers are stored, so they never change.
    ///
    /// A row stays when its sample goes. That keeps deletions deleted, and lets imports be undone.
    enum State: Int {
        case live = 0
        /// The person or the client deleted it.
        case deleted = 1
        /// A higher sync version took its place.
        case replaced = 2
        /// Another store had the same sample in another unit, and that one is kept.
        case keptInOtherUnit = 3
        /// A later export has other samples of its source for that time.
        case rewritten = 4
        /// A later export lacks it, and was imported with pruning.
        case pruned = 5
        /// Every import that had it was undone.
        case undone = 6
        /// A better record of the same workout or event is shown, or a later version of a health
        /// record is, or its provider says that it was entered in error.
        case duplicate = 7
        /// Another store rewrote it or found it a duplicate, on evidence that this one lacks.
        case supersededElsewhere = 8
        /// Another store pruned it or undid its import. A file that has it brings it back.
        case droppedElsewhere = 9

        /// Whether nothing can bring the row back.
        var isFinal: Bool { self == .deleted || self == .replaced || self == .keptInOtherUnit }

        /// Whether a workout's row tells of something that was done, shown or not.
        var isOfRecordedWorkout: Bool { self == .live || self == .duplicate || self == .deleted }
    }

    /// A row's place among those of its type.
    struct Key: Comparable, Hashable {
        var start: Double
        var tag: Int

        static let beforeAll = Key(start: -.infinity, tag: 0)

        /// A key just before all rows that start at a moment. No row has a negative tag.
        static func before(_ start: Double) -> Key { Key(start: start, tag: -1) }

        /// A key just after all rows that start at a moment.
        static func after(_ start: Double) -> Key { Key(start: start, tag: .max) }

        static func < (left: Key, right: Key) -> Bool {
            (left.start, left.tag) < (right.start, right.tag)
        }
    }

    /// The `metadataID` or `detailID` of a row that has none.
    static let noID = 0
    /// The generation of a row that came from another store and whose import was undone. Any
    /// version that arrives later beats it, and it is not passed on.
    static let forgottenGeneration = -1

    var start: Double
    /// Tells apart the rows of one type and start. It is the rest of the sample's UUID.
    var tag: Int
    var duration: Double
    /// In the unit of the series, or the number of a category value or an activity.
    var value: Double
    /// How long after its end the sample was recorded; NaN where that is unknown.
    var creationDelay: Double
    var seriesID: Int
    var metadataID = noID
    var detailID = noID
    /// The batch that added the row. Its column is `born`.
    var firstBatch = 0
    /// The batch that last changed the row. Its column is `batch`.
    var lastBatch = 0
    /// Counts the row's changes. Where two stores disagree, the higher count wins.
    var generation = 0
    var state = State.live

    var key: Key { Key(start: start, tag: tag) }
    var end: Double { start + duration }
    var created: Double? { creationDelay.isNaN ? nil : end + creationDelay }
    var isLive: Bool { state == .live }
    var isForgotten: Bool { generation <= Self.forgottenGeneration }
    var hasMetadata: Bool { metadataID != Self.noID }
    var hasDetail: Bool { detailID != Self.noID }

    func uuid(in type: StoredType) -> UUID {
        SampleKey(typeHash: type.hash, start: Date(seconds: start), tag: Int64(tag)).uuid
    }

    /// Whether at least half of this row's time lies in another's.
    func isMostlyWithin(_ other: SampleRow) -> Bool {
        let overlap = min(end, other.end) - max(start, other.start)
        return overlap >= duration / 2
    }
}

extension SampleRow {
    /// The condition that a row is live. The 0 is `State.live`.
    static var isLive: SQL { "state = 0" }

    /// What to select for `init(_:)`.
    static let columns: SQL = """
        start, tag, duration, value, created, series, metadata, detail, \
        born, batch, generation, state
        """

    init(_ row: Statement) {
        self.init(
            start: row.real(0),
            tag: row.integer(1),
            duration: row.real(2),
            value: row.real(3),
            creationDelay: row.optionalReal(4) ?? .nan,
            seriesID: row.integer(5),
            metadataID: row.integer(6),
            detailID: row.integer(7),
            firstBatch: row.integer(8),
            lastBatch: row.integer(9),
            generation: row.integer(10),
            state: State(rawValue: row.integer(11)) ?? .deleted)
    }
}

extension SampleRow.Key {
    /// The key that a UUID gives a sample; nil where the UUID spells out another type or start.
    /// - Parameter identifier: What the maker of the UUID called the type, if that may differ.
    init?(uuid: UUID, of sample: Sample, identifier: String? = nil) {
        let typeHash = SampleKey.hash(ofIdentifier: identifier ?? sample.type.identifier)
        self.init(uuid: uuid, typeHash: typeHash, start: sample.start)
    }

    init?(uuid: UUID, typeHash: Int, start: Date) {
        guard let parts = SampleKey(uuid),
            parts == SampleKey(typeHash: typeHash, start: start, tag: parts.tag)
        else { return nil }
        self.init(start: start.seconds, tag: Int(parts.tag))
    }
}

/// A row together with its type.
struct TypedRow {
    let type: StoredType
    let row: SampleRow
}
