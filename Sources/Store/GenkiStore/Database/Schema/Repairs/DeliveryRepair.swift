import HealthCore
import ImportSupport

/// Works out each phone total's ``Delivery`` from the history of imports, which has who sent what,
/// when, and over which time.
struct DeliveryRepair {
    private struct Payload {
        let sender: String?
        let isFromHealthConnect: Bool
        let arrival: Double
        /// By the type's id.
        var firstStarts: [Int: Double] = [:]
        var lastStart = -Double.infinity
    }

    private static let healthConnect = "Health Connect"
    private static let uploadPrefix = "upload from "
    /// No phone app sends a period again later than this.
    private static let longestWindow = 31 * Seconds.perDay
    private static let pageSize = 8192

    private let transaction: Transaction
    /// By batch.
    private var payloads: [Int: Payload] = [:]

    init(_ transaction: Transaction) throws {
        self.transaction = transaction
        try readPayloads()
        try readTheirPeriods()
    }

    func run() throws {
        for type in try transaction.storedTypes() {
            let series = try transaction.lookups.series(of: type).ids { $0.origin == .phone }
            try transaction.forEachPage(of: type, where: "series IN \(series)", size: Self.pageSize)
            { rows in
                for row in rows { try repair(row, of: type) }
            }
        }
    }

    private func repair(_ row: SampleRow, of type: StoredType) throws {
        let old = try transaction.series(of: row, in: type)
        var series = old
        var creationDelay = row.creationDelay
        series.delivery.includesRides =
            old.source.name == Self.healthConnect
            && (old.type == .distanceWalkingRunning || old.type == .workout)
        if old.isSummary, old.type.kind == .quantity, let payload = try payload(of: row, in: type) {
            series.delivery.sender = payload.sender
            if type.aggregation == .cumulative {
                series.delivery.mayBeCut = mayBeCut(row, of: type, in: payload)
            }
            if payload.sender != nil, row.created == nil {
                creationDelay = payload.arrival - row.end
                try transaction.noteArrivalStamp(payload.arrival)
            }
        }
        guard series != old else { return }
        try transaction.repair(row, of: type) { row in
            row.seriesID = try transaction.lookups.register(series, of: type).id
            row.creationDelay = creationDelay
        }
    }

    /// Whether Health Auto Export was set to "Since Last Sync" is not known, so it may have been.
    private func mayBeCut(_ row: SampleRow, of type: StoredType, in payload: Payload) -> Bool {
        let isFirst = row.start <= payload.firstStarts[type.id] ?? .infinity
        if payload.isFromHealthConnect { return isFirst }
        let isStamped = payload.sender != nil && row.created == nil
        return isStamped && (isFirst || row.end > payload.lastStart)
    }

    /// The latest payload that had the row's period whole, or else the one that brought it.
    private func payload(of row: SampleRow, in type: StoredType) throws -> Payload? {
        let first = payloads[row.firstBatch]
        guard try transaction.rows(of: type, startingAt: row.start, limit: 2).count > 1 else {
            return first
        }
        let select: SQL = """
            SELECT batch FROM holding
            WHERE type = \(type.id) AND batch > \(row.firstBatch)
                AND (last_start, last_tag) >= (\(row.start), \(row.tag))
                AND last_start <= \(row.start + Self.longestWindow)
                AND (first_start, first_tag) <= (\(row.start), \(row.tag))
            ORDER BY batch
            """
        let later = try transaction.connection.all(select) { $0.integer(0) }.compactMap {
            payloads[$0]
        }
        return later.last { $0.sender == first?.sender && !mayBeCut(row, of: type, in: $0) }
            ?? first
    }

    private mutating func readPayloads() throws {
        let select: SQL = """
            SELECT batch, file, format, at FROM import WHERE NOT replica ORDER BY batch
            """
        var arrival = -Double.infinity
        var payloads: [Int: Payload] = [:]
        try transaction.connection.forEach(select) { row in
            let file = row.text(1)
            let sender = String(file.trimmingPrefix(Self.uploadPrefix))
            arrival = max(row.real(3).rounded(.down), arrival + 1)
            payloads[row.integer(0)] = Payload(
                sender: sender == file ? nil : sender,
                isFromHealthConnect: row.text(2).hasPrefix(Self.healthConnect), arrival: arrival)
        }
        self.payloads = payloads
    }

    private mutating func readTheirPeriods() throws {
        let select: SQL = """
            SELECT batch, type, min(first), max(last) FROM (
                SELECT batch, type, first, last FROM batch_span
                UNION ALL SELECT batch, type, first_start, last_start FROM holding)
            GROUP BY batch, type
            """
        var payloads = payloads
        try transaction.connection.forEach(select) { row in
            guard var payload = payloads[row.integer(0)] else { return }
            payload.firstStarts[row.integer(1)] = row.real(2)
            payload.lastStart = max(payload.lastStart, row.real(3))
            payloads[row.integer(0)] = payload
        }
        self.payloads = payloads
    }
}
