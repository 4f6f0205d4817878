import HealthCore

/// A row of the table `batch_span`: where among a type's rows a batch changed any.
private struct BatchSpan {
    /// What to select for `init(_:)`.
    static var columns: SQL { "batch, type, first, last" }

    let batch: Int
    let typeID: Int
    let firstStart: Double
    let lastStart: Double

    init(_ row: Statement) {
        batch = row.integer(0)
        typeID = row.integer(1)
        firstStart = row.real(2)
        lastStart = row.real(3)
    }
}

/// There is no log of changes. Each row names the batch that last changed it, and `batch_span` says
/// where to look for a batch's rows.
extension Snapshot {
    /// Zero before the first change.
    func lastBatch() throws -> Int {
        guard let text = try connection.text(.lastBatch) else { return 0 }
        return Int(text) ?? 0
    }

    package func latestAnchor() throws -> Anchor {
        Anchor(store: try connection.text(.identity) ?? "", batch: try lastBatch())
    }

    /// A number that grows whenever samples of a type that the reader may see change.
    package func lastChange(of sampleType: SampleType) throws -> Int {
        guard let type = try storedTypeIfVisible(sampleType) else { return 0 }
        // For a reader who sees only its own samples, the latest batch may not be one of theirs.
        let limit = try mayRead(sampleType) ? 1 : nil
        let select: SQL = """
            SELECT \(BatchSpan.columns) FROM batch_span WHERE type = \(type.id)
            ORDER BY batch DESC LIMIT \(limit: limit)
            """
        let isVisible = try visibility(of: type)
        for span in try connection.all(select, BatchSpan.init) {
            let visibleChange: SQL = """
                SELECT 1 FROM sample
                WHERE type = \(type.id) AND start BETWEEN \(span.firstStart) AND \(span.lastStart)
                    AND batch = \(span.batch) AND \(isVisible)
                """
            if try connection.exists(visibleChange) { return span.batch }
        }
        return 0
    }

    /// Visits the rows whose latest change is after an anchor, in any state, while `body` returns
    /// true. They come by batch, then by type, then by key.
    func forEachChangedRow(
        of sampleTypes: Set<SampleType>?, matching filter: SampleFilter, since anchor: Anchor?,
        _ body: (StoredType, SampleRow) throws -> Bool
    ) throws {
        if let anchor { try requireOwnAnchor(anchor) }
        var types: [Int: StoredType] = [:]
        var conditions: [Int: SQL] = [:]
        for type in try storedTypes() where sampleTypes?.contains(type.sampleType) ?? true {
            types[type.id] = type
            conditions[type.id] = try condition(for: filter, on: type)
        }

        let bounds = filter.timeBounds
        for span in try batchSpans(ofTypes: types.keys.sorted(), since: anchor) {
            guard let type = types[span.typeID], let condition = conditions[span.typeID] else {
                continue
            }
            var from = SampleRow.Key.before(max(span.firstStart, bounds.firstStart))
            if let delivered = anchor?.lastKeyDelivered(in: span) { from = max(from, delivered) }
            let select: SQL = """
                SELECT \(SampleRow.columns) FROM sample
                WHERE type = \(type.id) AND (start, tag) > (\(from.start), \(from.tag))
                    AND start <= \(min(span.lastStart, bounds.lastStart))
                    AND batch = \(span.batch) AND \(condition)
                ORDER BY start, tag
                """
            let wantsMore = try connection.scan(select) { try body(type, SampleRow($0)) }
            guard wantsMore else { return }
        }
    }

    private func requireOwnAnchor(_ anchor: Anchor) throws {
        let latest = try latestAnchor()
        guard anchor.store == latest.store, anchor.batch <= latest.batch else {
            throw HealthError(
                .invalid,
                """
                The anchor \(anchor) is of another store, or from before a restore. \
                Start again from `start`.
                """)
        }
    }

    /// The spans of later batches, and those of the anchor's own that were not wholly delivered.
    private func batchSpans(ofTypes typeIDs: [Int], since anchor: Anchor?) throws -> [BatchSpan] {
        let batch = anchor?.batch ?? 0
        let firstUnfinishedType = anchor?.position?.typeID ?? .max
        let select: SQL = """
            SELECT \(BatchSpan.columns) FROM batch_span
            WHERE type IN \(SQL(ids: typeIDs)) AND batch >= \(batch)
                AND (batch > \(batch) OR type >= \(firstUnfinishedType))
            ORDER BY batch, type
            """
        return try connection.all(select, BatchSpan.init)
    }
}

extension Anchor {
    /// Nil unless delivery stopped within the span.
    fileprivate func lastKeyDelivered(in span: BatchSpan) -> SampleRow.Key? {
        guard let position, batch == span.batch, position.typeID == span.typeID else { return nil }
        return position.key
    }
}
