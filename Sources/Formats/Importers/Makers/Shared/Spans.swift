import Foundation

extension Range<Date> {
    /// What is left of it outside some others.
    func subtracting(_ others: [Range<Date>]) -> [Range<Date>] {
        var parts: [Range<Date>] = []
        var start = lowerBound
        for other in others.filter(overlaps).sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if other.lowerBound > start { parts.append(start..<other.lowerBound) }
            start = Swift.max(start, other.upperBound)
        }
        if start < upperBound { parts.append(start..<upperBound) }
        return parts
    }

    var seconds: TimeInterval { upperBound.timeIntervalSince(lowerBound) }
}
