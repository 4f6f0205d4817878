import Foundation

/// One app's records that overlap. At each moment Android counts only the one that was changed
/// last, while Genki adds up one source's samples. So they are cut into pieces that do not overlap.
struct OverlappingRecords {
    struct Record {
        let source: String
        let wasUserEntered: Bool
        var span: Range<Date>
        let modified: Double
        var value: Double
    }

    /// More than a day of minutes under one record of the whole day. Each is compared with all.
    private static let mostRecords = 3000

    private var records: [Record] = []
    private var end = Date.distantPast

    /// - Parameter record: It starts no earlier than those before it.
    func canTake(_ record: Record) -> Bool {
        record.source == records.last?.source && record.span.lowerBound < end
            && records.count < Self.mostRecords
    }

    mutating func append(_ record: Record) {
        records.append(record)
        end = max(end, record.span.upperBound)
    }

    /// Each piece has its share of its record, by time.
    mutating func takePieces() -> [Record] {
        defer { self = OverlappingRecords() }
        var pieces: [Record] = []
        var taken: [Range<Date>] = []
        for record in records.sorted(by: { $0.modified > $1.modified }) {
            guard taken.contains(where: record.span.overlaps) else {
                pieces.append(record)
                taken.append(record.span)
                continue
            }
            for span in record.span.subtracting(taken) {
                var piece = record
                piece.span = span
                piece.value = record.value * span.seconds / record.span.seconds
                pieces.append(piece)
            }
            taken.append(record.span)
        }
        return pieces
    }
}
