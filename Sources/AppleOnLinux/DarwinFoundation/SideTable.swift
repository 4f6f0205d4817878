import Synchronization

/// Attaches values to objects whose classes cannot be given a stored property. It keeps no object alive.
package final class SideTable<Value: Sendable>: Sendable {
    private struct Entry: @unchecked Sendable {
        weak var owner: AnyObject?
        let value: Value
    }

    private let state = Mutex((entries: [ObjectIdentifier: Entry](), sweepSize: 64))

    package init() {}

    package func value(for owner: AnyObject) -> Value? {
        let key = ObjectIdentifier(owner)
        // A dead object's address may have been given to this one.
        return state.withLock { $0.entries[key] }.flatMap { $0.owner === owner ? $0.value : nil }
    }

    /// Gives the object a value unless it has one, and returns the one it then has.
    @discardableResult
    package func attach(_ value: Value, to owner: AnyObject) -> Value {
        let (key, entry) = (ObjectIdentifier(owner), Entry(owner: owner, value: value))
        return state.withLock { state in
            if let known = state.entries[key], known.owner != nil { return known.value }
            if state.entries.count >= state.sweepSize {
                state.entries = state.entries.filter { $0.value.owner != nil }
                state.sweepSize = max(64, state.entries.count * 2)
            }
            state.entries[key] = entry
            return value
        }
    }
}
