import Foundation
import HealthCore

/// What a filter implies about times, so that a query can seek and need not scan.
struct TimeBounds {
    var firstStart = -Double.infinity
    var lastStart = Double.infinity
    var firstEnd = -Double.infinity
}

extension SampleFilter {
    var timeBounds: TimeBounds {
        var bounds = TimeBounds()
        for term in terms {
            switch term {
            case .start(let comparison, let date):
                if comparison.boundsBelow {
                    bounds.firstStart = max(bounds.firstStart, date.seconds)
                }
                if comparison.boundsAbove { bounds.lastStart = min(bounds.lastStart, date.seconds) }
            case .end(let comparison, let date):
                if comparison.boundsBelow { bounds.firstEnd = max(bounds.firstEnd, date.seconds) }
                // What ends by a moment also starts by it.
                if comparison.boundsAbove { bounds.lastStart = min(bounds.lastStart, date.seconds) }
            default:
                break
            }
        }
        return bounds
    }
}

extension SampleFilter.Comparison {
    fileprivate var boundsBelow: Bool {
        self == .greater || self == .greaterOrEqual || self == .equal
    }
    fileprivate var boundsAbove: Bool { self == .less || self == .lessOrEqual || self == .equal }
}
