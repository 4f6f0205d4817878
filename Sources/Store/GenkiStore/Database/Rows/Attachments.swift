import HealthCore

/// Something large that belongs to a sample's detail, and is read only when it is asked for.
///
/// The names are stored, so they never change.
enum Attachment: String {
    /// As `RouteCoding` writes it.
    case route
    /// An ECG's `Voltages`, or a provider's resource as it came.
    case record

    /// The kind that a type's samples may have.
    init?(of type: SampleType) {
        switch type.kind {
        case .workout: self = .route
        case .record: self = .record
        default: return nil
        }
    }
}

extension Snapshot {
    func attachment(_ kind: Attachment, of row: SampleRow) throws -> [UInt8]? {
        let select: SQL = "SELECT bytes FROM \(attachments(kind, of: row))"
        return try connection.first(select) { $0.bytes(0) }
    }

    func encodedRoute(of row: SampleRow) throws -> [UInt8]? {
        try attachment(.route, of: row)
    }

    func hasRoute(_ row: SampleRow) throws -> Bool { try has(.route, row) }

    func has(_ kind: Attachment, _ row: SampleRow) throws -> Bool {
        try row.hasDetail && connection.exists("SELECT 1 FROM \(attachments(kind, of: row))")
    }

    private func attachments(_ kind: Attachment, of row: SampleRow) -> SQL {
        "attachment WHERE detail = \(row.detailID) AND kind = \(kind.rawValue)"
    }
}

extension Transaction {
    func attach(_ bytes: [UInt8], as kind: Attachment, toDetail id: Int) throws {
        guard !bytes.isEmpty else { return }
        try connection.execute(
            "REPLACE INTO attachment VALUES (\(id), \(kind.rawValue), \(bytes))")
    }

    func removeAttachments(of row: SampleRow) throws {
        guard row.hasDetail else { return }
        try connection.execute("DELETE FROM attachment WHERE detail = \(row.detailID)")
        // An undo may bring this detail back, and it must not promise a route then.
        try connection.execute(
            """
            UPDATE detail SET json = json_replace(json, '$.workout.routePoints', 0)
            WHERE id = \(row.detailID)
            """)
    }
}
