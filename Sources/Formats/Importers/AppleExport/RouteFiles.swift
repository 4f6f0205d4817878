import Foundation
import HealthCore
import ImportSupport
import Platform
import Synchronization

/// An export's GPX files.
///
/// They are read on a thread of their own, whenever scanning and storing the samples leave a core
/// free.
final class RouteFiles: Sendable {
    /// A route that is in the sink.
    struct Kept {
        var reference = BlobReference.noBlob
        var pointCount = 0
    }

    private struct State {
        var waiting: [ArchiveEntry]
        /// By file name.
        var routes: [String: Result<Kept, Damage>] = [:]
        /// A fault of the archive or the disk, as against one in a route's text.
        var failure: (any Error)?
    }

    private let archive: Archive?
    /// By file name.
    private let entries: [String: ArchiveEntry]
    private let sink: ValidatingSink
    private let state: Mutex<State>
    private let threadEnded = DispatchSemaphore(value: 0)
    let pointLimit: Int

    init(in archive: Archive?, keptIn sink: ValidatingSink, pointLimit: Int) {
        self.pointLimit = pointLimit
        let files = archive?.entries.filter { $0.fileName.hasSuffix(".gpx") } ?? []
        entries = Dictionary(files.map { ($0.fileName, $0) }) { first, _ in first }
        self.archive = archive
        self.sink = sink
        state = Mutex(State(waiting: Array(entries.values)))
        Thread.detachNewThread {
            Computer.lowerPriorityOfThisThread()
            self.readWaitingFiles()
            self.threadEnded.signal()
        }
    }

    var fileNames: Set<String> { Set(entries.keys) }

    /// Helps with the files that are left, and waits for the last. Call this or `abandon`, once.
    func finish() throws {
        readWaitingFiles()
        threadEnded.wait()
        if let failure = state.withLock({ $0.failure }) { throw failure }
    }

    func abandon() {
        state.withLock { $0.waiting = [] }
    }

    /// Nil where the export has no such file.
    func route(at path: String) -> Result<Kept, Damage>? {
        state.withLock { $0.routes[ArchiveEntry.fileName(in: path)] }
    }

    /// Reads a file again, for a route that has other parts.
    func readPoints(at path: String) throws -> [RoutePoint] {
        guard let entry = entries[ArchiveEntry.fileName(in: path)] else { return [] }
        return try points(in: entry)
    }

    private func readWaitingFiles() {
        while let entry = state.withLock({ $0.waiting.popLast() }) {
            do {
                let route = try keepRoute(in: entry)
                state.withLock { $0.routes[entry.fileName] = route }
            } catch let damage as Damage {
                state.withLock { $0.failure = Damage("\(entry.path): \(damage.cause)") }
            } catch {
                state.withLock { $0.failure = error }
            }
        }
    }

    /// Damage to the text is the result. Damage to the archive is thrown.
    private func keepRoute(in entry: ArchiveEntry) throws -> Result<Kept, Damage> {
        do {
            let points = try points(in: entry)
            return .success(Kept(reference: try sink.keep(route: points), pointCount: points.count))
        } catch let damage as Damage {
            // If the archive is at fault, reading the bare bytes fails too.
            try entry.open().forEachChunk { _ in }
            return .failure(damage)
        }
    }

    private func points(in entry: ArchiveEntry) throws -> [RoutePoint] {
        guard let file = try archive?.open(entry) else { return [] }
        var points: [RoutePoint] = []
        for track in try GPXReader.tracks(in: file.uncheckedText(), pointLimit: pointLimit) {
            try points.appendSegment(track.points, limit: pointLimit)
        }
        return points
    }
}

extension [RoutePoint] {
    /// Adds points that were recorded apart from those so far, so that the gap is no distance.
    mutating func appendSegment(_ points: [RoutePoint], limit: Int) throws {
        var allowance = Allowance(limit, "points in a route")
        try allowance.spend(count + points.count)
        guard !isEmpty else {
            self = points
            return
        }
        let joint = count
        self += points
        if joint < count { self[joint].startsSegment = true }
    }
}
