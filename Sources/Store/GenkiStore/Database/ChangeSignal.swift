import Synchronization

/// Tells live queries that the store may have changed. It carries no data, so a slow listener costs nothing.
final class ChangeSignal: Sendable {
    /// How often to look for commits by other processes, while anyone listens. One look takes microseconds.
    private static let pollInterval = Duration.milliseconds(20)

    private struct State {
        var listeners: [Int: AsyncStream<Void>.Continuation] = [:]
        var nextID = 0
        var polling: Task<Void, Never>?
    }

    private let state = Mutex(State())
    private let lane: Lane?

    init(watching lane: Lane?) { self.lane = lane }

    /// Yields after every commit from now on. Commits that the listener is too slow for merge into one.
    func listen() -> AsyncStream<Void> {
        let (stream, continuation) = AsyncStream.makeStream(
            of: Void.self, bufferingPolicy: .bufferingNewest(1))
        let id = state.withLock { state in
            state.nextID += 1
            state.listeners[state.nextID] = continuation
            if state.polling == nil, let lane { state.polling = Task { await self.poll(lane) } }
            return state.nextID
        }
        continuation.onTermination = { _ in self.forget(id) }
        return stream
    }

    func send() {
        for listener in state.withLock({ Array($0.listeners.values) }) { listener.yield() }
    }

    func close() async { await lane?.close() }

    private func forget(_ id: Int) {
        let idle = state.withLock { state in
            state.listeners[id] = nil
            return state.listeners.isEmpty ? state.polling.take() : nil
        }
        idle?.cancel()
    }

    /// The first look always signals, which covers a commit between a listener's first read and that look.
    private func poll(_ lane: Lane) async {
        var last: Int?
        repeat {
            let version = try? await lane.run {
                try $0.connection.first("PRAGMA data_version") { $0.integer(0) }
            }
            if version != last || version == nil { send() }
            last = version
        } while (try? await Task.sleep(for: Self.pollInterval)) != nil
    }
}
