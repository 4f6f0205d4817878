import Foundation
import HealthCore
import ImportSupport
import Platform
import Synchronization

/// An export's GPX files, read on a thread of their own whenever scanning and storing the samples leave a core free.
final class RouteFiles: Sendable {
    struct Kept {
        var reference: BlobReference = 0
        var pointCount = 0
    }

    private struct State {
        var waiting: [ArchiveEntry]
        var routes: [String: Result<Kept, Damage>] = [:]
        /// A fault of the archive or the disk, as against one in a route's text.
        var failure: (any Error)?
    }

    private let entries: [String: ArchiveEntry]
    private let sink: any ImportSink
    private let state: Mutex<State>
    private let done = DispatchSemaphore(value: 0)

    init(_ files: [ArchiveEntry], into sink: any ImportSink) {
        entries = Dictionary(files.map { ($0.name, $0) }) { first, _ in first }
        self.sink = sink
        state = Mutex(State(waiting: Array(entries.values)))
        Thread.detachNewThread {
            Computer.lowerPriorityOfThisThread()
            self.work()
            self.done.signal()
        }
    }

    var names: Set<String> { Set(entries.keys) }

    /// Helps with the files that are left, and waits for the last. Call this or `abandon`, once.
    func finish() throws {
        work()
        done.wait()
        if let failure = state.withLock({ $0.failure }) { throw failure }
    }

    func abandon() { state.withLock { $0.waiting = [] } }

    func route(at path: String) -> Result<Kept, Damage>? {
        state.withLock { $0.routes[ArchiveEntry.name(of: path)] }
    }

    func points(at path: String, startsSegment: Bool) throws -> [RoutePoint] {
        guard let entry = entries[ArchiveEntry.name(of: path)] else { return [] }
        var points = try Self.points(in: entry.open())
        if !points.isEmpty { points[0].startsSegment = startsSegment }
        return points
    }

    private func work() {
        while let entry = state.withLock({ $0.waiting.popLast() }) {
            do {
                let outcome = try read(entry)
                state.withLock { $0.routes[entry.name] = outcome }
            } catch {
                state.withLock {
                    $0.failure =
                        (error as? Damage).map { Damage("\(entry.path): \($0.cause)") } ?? error
                }
            }
        }
    }

    private func read(_ entry: ArchiveEntry) throws -> Result<Kept, Damage> {
        let source = try entry.open()
        do {
            let points = try Self.points(in: source)
            return .success(
                Kept(
                    reference: points.isEmpty ? 0 : try sink.keep(RouteCoding.encode(points)),
                    pointCount: points.count)
            )
        } catch let damage as Damage {
            // If the archive is at fault, reading on fails too.
            while try !source.bytes(upTo: 1 << 16).isEmpty {}
            return .failure(damage)
        }
    }

    private static func points(in source: any ByteSource) throws -> [RoutePoint] {
        try GPXReader.tracks(in: Sniffed(source).source).reduce(into: []) { all, track in
            let joint = all.count
            all += track.points
            if joint > 0, joint < all.count { all[joint].startsSegment = true }
        }
    }
}
