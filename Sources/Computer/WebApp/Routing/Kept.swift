import GenkiStore
import Synchronization

/// Something that is slow to read, kept until the samples that it is made of change.
///
/// It does not know who reads, so it is only for the person's own pages.
final class Kept<Value: Sendable>: Sendable {
    typealias Reader<Result> = @Sendable (Snapshot) throws -> Result

    private struct Version {
        let anchor: Anchor
        let stamp: [Int]
        let value: Value
    }

    private let types: [SampleType]
    private let otherEdits: Reader<Int>
    private let read: Reader<Value>
    private let kept = Mutex<Version?>(nil)

    /// - Parameter otherEdits: Counts the changes to whatever else the value is made of.
    init(
        madeOf types: [SampleType], otherEdits: @escaping Reader<Int> = { _ in 0 },
        read: @escaping Reader<Value>
    ) {
        self.types = types
        self.otherEdits = otherEdits
        self.read = read
    }

    func value(in snapshot: Snapshot) throws -> Value {
        // Erasing leaves no change behind, but counts as a recount.
        let stamp =
            try types.map(snapshot.lastChange) + [snapshot.recounts(), otherEdits(snapshot)]
        if let version = kept.withLock(\.self), version.stamp == stamp {
            // After a restore, the same number may stand for another change.
            let isSameHistory = (try? snapshot.check(version.anchor)) != nil
            if isSameHistory { return version.value }
        }
        let version = try Version(
            anchor: snapshot.latestAnchor(), stamp: stamp, value: read(snapshot))
        kept.withLock { $0 = version }
        return version.value
    }
}
