import Synchronization

/// Tells live queries that the store may have changed.
///
/// It carries no data, so a slow listener costs nothing.
final class ChangeSignal: Sendable {
    /// How often to look for other processes' commits while anyone listens. A look takes
    /// microseconds.
    private static let pollInterval = Duration.milliseconds(20)

    private struct State {
        var listeners: [Int: AsyncStream<Void>.Continuation] = [:]
        var lastListenerID = 0
        var polling: Task<Void, Never>?
    }

    private let state = Mutex(State())
    private let connection: SerializedConnection?

    /// - Parameter connection: Nil where no other process can write.
    init(polling connection: SerializedConnection?) {
        self.connection = connection
    }

    /// Yields after every commit from now on. Those that a listener is too slow for merge into one.
    func listen() -> AsyncStream<Void> {
        let (stream, listener) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
        let id = add(listener)
        listener.onTermination = { _ in self.removeListener(id) }
        return stream
    }

    func send() {
        let listeners = state.withLock { Array($0.listeners.values) }
        for listener in listeners { listener.yield() }
    }

    func close() async {
        await connection?.close()
    }

    private func add(_ listener: AsyncStream<Void>.Continuation) -> Int {
        state.withLock { state in
            state.lastListenerID += 1
            state.listeners[state.lastListenerID] = listener
            if state.polling == nil, let connection {
                state.polling = Task { await self.poll(connection) }
            }
            return state.lastListenerID
        }
    }

    private func removeListener(_ id: Int) {
        let needlessPolling = state.withLock { state in
            state.listeners[id] = nil
            return state.listeners.isEmpty ? state.polling.take() : nil
        }
        needlessPolling?.cancel()
    }

    /// The first look always signals, which covers a commit between a listener's first read and
    /// that look. So does a look that fails, so that listeners meet the error themselves.
    private func poll(_ connection: SerializedConnection) async {
        var lastVersion: Int?
        while !Task.isCancelled {
            let version = try? await connection.run { lookups in
                try lookups.connection.first("PRAGMA data_version") { $0.integer(0) }
            }
            if version != lastVersion || version == nil { send() }
            lastVersion = version
            try? await Task.sleep(for: Self.pollInterval)
        }
    }
}
