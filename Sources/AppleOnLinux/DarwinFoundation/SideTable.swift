import Synchronization

/// Attaches values to objects whose classes cannot be given a stored property.
///
/// It keeps no object alive.
package final class SideTable<Value: Sendable>: Sendable {
    private struct Entry: @unchecked Sendable {
        weak var owner: AnyObject?
        let value: Value
    }

    private struct State {
        static var smallestSweepSize: Int { 64 }

        var entries: [ObjectIdentifier: Entry] = [:]
        var sweepSize = smallestSweepSize

        /// Drops the entries of dead objects each time the table has doubled.
        mutating func sweepIfDue() {
            guard entries.count >= sweepSize else { return }
            entries = entries.filter { $0.value.owner != nil }
            sweepSize = max(Self.smallestSweepSize, entries.count * 2)
        }
    }

    private let state = Mutex(State())

    package init() {}

    package func value(for owner: AnyObject) -> Value? {
        let key = ObjectIdentifier(owner)
        let entry = state.withLock { $0.entries[key] }
        // A dead object's address may have been given to this one.
        guard let entry, entry.owner === owner else { return nil }
        return entry.value
    }

    /// Gives the object a value unless it has one, and returns the one it then has.
    @discardableResult
    package func attach(_ value: Value, to owner: AnyObject) -> Value {
        let key = ObjectIdentifier(owner)
        let entry = Entry(owner: owner, value: value)
        return state.withLock { state in
            if let known = state.entries[key], known.owner != nil { return known.value }
            state.sweepIfDue()
            state.entries[key] = entry
            return value
        }
    }
}
