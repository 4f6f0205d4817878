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

/// Makes one fraction of an import's two phases, and carries a task's cancellation to the threads
/// that do the work.
final class ProgressMeter: Sendable {
    /// Reading an export takes about this share of the time, and merging it the rest.
    private static let readingShare = 0.4

    private let listener: @Sendable (ImportProgress) -> Void
    private let isCancelled = Atomic(false)
    private let bytesRead = Atomic(0)

    init(listener: @escaping @Sendable (ImportProgress) -> Void) { self.listener = listener }

    func cancel() { isCancelled.store(true, ordering: .relaxed) }

    func checkCancellation() throws {
        if isCancelled.load(ordering: .relaxed) { throw CancellationError() }
    }

    @Sendable func didRead(_ done: Int, of total: Int?) throws {
        try checkCancellation()
        bytesRead.store(done, ordering: .relaxed)
        var fraction: Double?
        if let total {
            let fractionRead = min(1, Double(done) / Double(max(1, total)))
            fraction = fractionRead * Self.readingShare
        }
        listener(ImportProgress(fraction: fraction, bytesRead: done))
    }

    @Sendable func didMerge(_ fractionMerged: Double) throws {
        try checkCancellation()
        let fraction = Self.readingShare + fractionMerged * (1 - Self.readingShare)
        listener(ImportProgress(fraction: fraction, bytesRead: bytesRead.load(ordering: .relaxed)))
    }
}
