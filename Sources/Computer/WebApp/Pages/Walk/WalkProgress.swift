import Reports
import Walk

/// What a view needs to show distance and coins.
@MainActor
protocol WalkProgress: Sendable {
    var record: WalkRecord { get }
    var history: WalkHistory { get }
}

extension WalkProgress {
    var report: WalkReport { WalkReport(record: record, history: history) }
}

extension WalkModel: WalkProgress {}

/// Any walk progress, as one type that the environment can hold.
///
/// It reads through to its base on every access and keeps no copy, so Observation sees the base's
/// own properties.
struct AnyWalkProgress: WalkProgress {
    private let base: any WalkProgress

    init(_ base: some WalkProgress) { self.base = base }

    var record: WalkRecord { base.record }
    var history: WalkHistory { base.history }
}
