/// Counts the samples that were merged, and now and then tells a listener.
struct MergeProgress {
    /// Merging samples takes about this share of an import's transaction.
    static let shareOfTransaction = 0.85
    private static let samplesPerReport = 32_768

    private let total: Int
    private let listener: (Double) throws -> Void
    private var done = 0
    private var nextReport = samplesPerReport

    init(total: Int, listener: @escaping (Double) throws -> Void) {
        self.total = max(1, total)
        self.listener = listener
    }

    mutating func advance(by count: Int) throws {
        done += count
        guard done >= nextReport else { return }
        nextReport = done + Self.samplesPerReport
        // Workouts join the spool late, so there may be more samples than the total.
        let fraction = min(1, Double(done) / Double(total))
        try listener(Self.shareOfTransaction * fraction)
    }
}
