import HealthCore

/// A receipt tells a phone how much the store had when it answered: an anchor, and the time.
///
/// The anchor alone would not do. A folder that was copied back from before it soon has a batch of
/// that number again, but a later one.
extension Snapshot {
    package func syncReceipt() throws -> String {
        let anchor = try latestAnchor()
        // The clock may have been put back since.
        let time = max(now.seconds, try timeOfLastImport(upTo: anchor) ?? -.infinity)
        return "\(anchor) \(time)"
    }

    /// False for a receipt of another store, or of one that has lost something since.
    package func hasAll(ofReceipt receipt: String) throws -> Bool {
        let fields = receipt.split(separator: " ")
        guard fields.count == 2, let anchor = Anchor(String(fields[0])),
            let time = Double(fields[1])
        else { return false }
        let latest = try latestAnchor()
        guard anchor.store == latest.store, anchor.batch <= latest.batch else { return false }
        return try timeOfLastImport(upTo: anchor) ?? time <= time
    }

    private func timeOfLastImport(upTo anchor: Anchor) throws -> Double? {
        try connection.first(
            "SELECT at FROM import WHERE batch <= \(anchor.batch) ORDER BY batch DESC LIMIT 1"
        ) { $0.real(0) }
    }
}
