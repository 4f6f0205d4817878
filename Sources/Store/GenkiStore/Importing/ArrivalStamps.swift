import HealthCore

/// A summary that does not say when it was made is stamped when it arrives. Stamps decide which
/// total corrects which, so they never run backwards, whatever the clock does.
extension Transaction {
    func nextArrivalStamp() throws -> Double {
        let stamp = max(now.wholeSecond.seconds, try lastArrivalStamp() + 1)
        try noteArrivalStamp(stamp)
        return stamp
    }

    /// Keeps later stamps after one that was given here or in another store.
    func noteArrivalStamp(_ stamp: Double) throws {
        guard try stamp > lastArrivalStamp() else { return }
        try connection.set(.lastArrivalStamp, to: stamp)
    }

    private func lastArrivalStamp() throws -> Double {
        try connection.json(.lastArrivalStamp).number ?? -.infinity
    }
}
