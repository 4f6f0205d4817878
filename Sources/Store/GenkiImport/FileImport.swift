import Foundation
@_exported import GenkiStore
import HealthCore
import Importers
import JSONText
import Platform
import Synchronization

/// How far an import has got.
public struct ImportProgress: Sendable, Equatable {
    /// From 0 to 1; nil while a stream of unknown length is read.
    public let fraction: Double?
    /// How many bytes have been read, after unpacking.
    public let bytesRead: Int

    package init(fraction: Double?, bytesRead: Int) {
        self.fraction = fraction
        self.bytesRead = bytesRead
    }
}

/// What to import.
package enum ImportInput: Sendable {
    case path(String)
    /// - Parameter aggregation: Health Auto Export's `automation-aggregation` header.
    case file(File, name: String, aggregation: String? = nil)
}

extension HealthStore {
    /// Imports a file or a folder, all or nothing. Its content tells what it is.
    ///
    /// ```swift
    /// let report = try await store.importFile(at: URL(filePath: "export.zip"))
    /// print(report.added, report.warnings)
    /// ```
    ///
    /// It reads Apple Health's export, GPX, TCX and FIT files, phone apps' payloads and what `genki export` writes.
    /// Cancelling the task stops the import and changes nothing.
    @discardableResult
    public func importFile(
        at url: URL, options: ImportOptions = ImportOptions(),
        progress: @escaping @Sendable (ImportProgress) -> Void = { _ in }
    ) async throws -> ImportReport {
        try await importFile(.path(url.path), options: options, progress: progress)
    }

    package func importFile(
        _ input: ImportInput, options: ImportOptions = ImportOptions(),
        progress: @escaping @Sendable (ImportProgress) -> Void = { _ in }
    ) async throws -> ImportReport {
        let meter = Meter(listener: progress)
        return try await withTaskCancellationHandler {
            let spool = Spool(in: scratchFolder)
            let calendar =
                if let zone = options.timeZone { HealthCalendar(timeZone: zone) } else {
                    try await self.calendar()
                }
            var context = FileReader.Context(
                scratchFolder: scratchFolder, calendar: calendar, now: now)
            (context.keepsPartial, context.progress) = (options.keepsPartial, meter.didRead)
            switch try await read(input, into: spool, context: context) {
            case .samples(let findings):
                return try await commit(
                    spool, findings: findings, file: input.name, options: options,
                    progress: meter.didMerge)
            case .changes(let file):
                return try await applyChanges(
                    in: file, named: input.name, options: options, meter: meter)
            }
        } onCancel: {
            meter.cancel()
        }
    }

    /// Reading takes seconds of a whole core, so it gets a thread and leaves the cooperative pool alone.
    private func read(_ input: ImportInput, into spool: Spool, context: FileReader.Context)
        async throws
        -> FileReader.Outcome
    {
        try await withCheckedThrowingContinuation { continuation in
            Thread.detachNewThread {
                continuation.resume(
                    with: Result {
                        switch input {
                        case .path(let path):
                            return try FileReader(into: spool, context: context).read(path: path)
                        case .file(let file, let name, let aggregation):
                            var context = context
                            context.aggregation = aggregation
                            return try FileReader(into: spool, context: context).read(
                                file, named: name)
                        }
                    })
            }
        }
    }

    private func applyChanges(
        in file: JSONFile, named name: String, options: ImportOptions, meter: Meter
    ) async throws
        -> ImportReport
    {
        try await applyChanges(file: name, options: options) { apply in
            do {
                try file.forEachRecord { record, line in
                    try meter.check()
                    try apply(record, line)
                }
            } catch let error as JSONSyntaxError {
                if !options.keepsPartial {
                    throw HealthError(
                        .unreadableFile, "\(name), \(error). Nothing was changed.",
                        remedy: .keepPartial)
                }
            }
        }
    }
}

extension ImportInput {
    package var name: String {
        switch self {
        case .path(let path): path
        case .file(_, let name, _): name
        }
    }
}

/// Makes one fraction of the two phases, and carries a task's cancellation to the threads that do the work.
private final class Meter: Sendable {
    /// Reading an export takes about this share of the time.
    private static let readingShare = 0.4

    private let listener: @Sendable (ImportProgress) -> Void
    private let isCancelled = Atomic(false)
    private let bytes = Atomic(0)

    init(listener: @escaping @Sendable (ImportProgress) -> Void) { self.listener = listener }

    func cancel() { isCancelled.store(true, ordering: .relaxed) }

    func check() throws { if isCancelled.load(ordering: .relaxed) { throw CancellationError() } }

    @Sendable func didRead(_ done: Int, of total: Int?) throws {
        try check()
        bytes.store(done, ordering: .relaxed)
        listener(
            ImportProgress(
                fraction: total.map {
                    min(1, Double(done) / Double(max(1, $0))) * Self.readingShare
                }, bytesRead: done))
    }

    @Sendable func didMerge(_ fraction: Double) throws {
        try check()
        listener(
            ImportProgress(
                fraction: Self.readingShare + fraction * (1 - Self.readingShare),
                bytesRead: bytes.load(ordering: .relaxed)))
    }
}
