import Foundation
@_exported import GenkiStore
import HealthCore
import ImportSupport
import Importers
import Platform
import Synchronization

/// What to import.
package enum ImportInput: Sendable {
    case path(String)
    /// The last two are Health Auto Export's headers `automation-aggregation` and `-period`.
    case file(File, name: String, aggregation: String? = nil, period: String? = nil)
    /// A page of changes from Genki's own phone app.
    case syncPage(File, name: String)

    package var name: String {
        switch self {
        case .path(let path): path
        case .file(_, let name, _, _), .syncPage(_, let name): name
        }
    }
}

extension HealthStore {
    /// Imports a file or a folder, all or nothing. Its content tells what it is.
    ///
    /// ```swift
    /// let report = try await store.importFile(at: URL(filePath: "export.zip"))
    /// print(report.added, report.warnings)
    /// ```
    ///
    /// It reads Apple Health's export, other makers' downloads, GPX, TCX and FIT files, phone apps'
    /// payloads and what Genki exports. Cancelling the task stops the import and changes nothing.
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
        let meter = ProgressMeter(listener: progress)
        return try await withTaskCancellationHandler {
            let spool = Spool(in: scratchFolder, limits: options.limits)
            let jobOptions = try await jobOptions(for: input, options: options, meter: meter)
            switch try await input.read(into: spool, options: jobOptions) {
            case .samples(let findings):
                return try await commit(
                    spool, findings: findings, file: input.name, options: options,
                    progress: meter.didMerge)
            case .changes(let changes):
                return try await apply(
                    changes, options: options, checkCancellation: meter.checkCancellation)
            }
        } onCancel: {
            meter.cancel()
        }
    }

    private func jobOptions(for input: ImportInput, options: ImportOptions, meter: ProgressMeter)
        async throws -> ImportJob.Options
    {
        let calendar: HealthCalendar
        if let zone = options.timeZone {
            calendar = HealthCalendar(timeZone: zone)
        } else {
            calendar = try await self.calendar()
        }
        var job = ImportJob.Options(scratchFolder: scratchFolder, calendar: calendar, now: now)
        job.isZoneNamed = options.timeZone != nil
        job.keepsPartial = options.keepsPartial
        job.limits = options.limits
        job.encoding = options.encoding
        job.progress = meter.didRead
        job.sender = clientName
        job.refusalOfHistories = try await read { snapshot in
            try snapshot.requireWritingSomething()
            return try snapshot.refusalOfHistories()
        }
        job.earlierZones = try await read { try $0.zonesOfMakers() }
        if case .file(_, _, let aggregation, let period) = input {
            job.aggregation = aggregation
            job.period = period
        }
        return job
    }
}

extension ImportInput {
    fileprivate enum Content {
        /// They are in the spool.
        case samples(FileFindings)
        case changes(ChangesSpool)
    }

    /// Reading takes seconds of a whole core, so it gets a thread and leaves the cooperative pool
    /// alone.
    fileprivate func read(into spool: Spool, options: ImportJob.Options) async throws
        -> Content
    {
        // ThreadSanitizer sees a hand-over by lock, but not by a continuation that resumes early.
        let handOver = Mutex<Result<Content, any Error>>(.failure(CancellationError()))
        await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                let content = Result<Content, any Error> {
                    switch try readOnThisThread(into: spool, options: options) {
                    case .samples(let findings): .samples(findings)
                    case .changes(let file):
                        .changes(try ChangesSpool(reading: file, named: name, options: options))
                    }
                }
                handOver.withLock { $0 = content }
                continuation.resume()
            }
        }
        return try handOver.withLock { try $0.get() }
    }

    private func readOnThisThread(into spool: Spool, options: ImportJob.Options) throws
        -> InputReader.Outcome
    {
        let reader = try InputReader(into: spool, options: options)
        switch self {
        case .path(let path): return try reader.read(path: path)
        case .file(let file, let name, _, _): return try reader.read(file, named: name)
        case .syncPage(let file, let name):
            return .samples(try reader.readSyncPage(file, named: name))
        }
    }
}
