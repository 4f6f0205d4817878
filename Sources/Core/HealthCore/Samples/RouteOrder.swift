import Foundation

extension [RoutePoint] {
    /// The route in order of time, without the points that it has twice, or whose dates stray far
    /// from the rest.
    package func inOrderOfTime() -> [RoutePoint] {
        let isInOrder = indices.dropFirst().allSatisfy { index in
            let gap = self[index].date.timeIntervalSince(self[index - 1].date)
            return gap > 0 && gap <= Stretch.longestRest
        }
        if isInOrder { return self }

        let stretches = map(\.date).believedStretches
        let segments = self.segments.map { segment in
            segment.filter { point in stretches.contains { $0.contains(point.date) } }
                .sorted { $0.date < $1.date }
        }
        var route: [RoutePoint] = []
        for segment in segments.filter({ !$0.isEmpty }).sorted(by: { $0[0].date < $1[0].date }) {
            route.append(whatIsNewIn: segment)
        }
        return route
    }

    /// The runs of points between breaks in the recording.
    package var segments: [ArraySlice<RoutePoint>] {
        let starts = indices.filter { $0 == 0 || self[$0].startsSegment }
        let ends = starts.dropFirst() + [count]
        return zip(starts, ends).map { start, end in self[start..<end] }
    }

    /// - Parameter segment: In order of time, and starting no earlier than those added before.
    private mutating func append(whatIsNewIn segment: [RoutePoint]) {
        let end = last?.date
        let new = segment.drop { $0.date <= end ?? .distantPast }
        // A segment that overlaps the one before goes on from it.
        var isAfterBreak = end != nil && new.count == segment.count
        for var point in new {
            point.startsSegment = last?.startsSegment ?? false
            // Real routes have several readings in a second, so only the very same one is a repeat.
            if point == last { continue }
            point.startsSegment = isAfterBreak
            isAfterBreak = false
            append(point)
        }
    }
}

extension [Date] {
    /// The times of the stretches of recording whose dates can be believed, in order.
    package var believedStretches: [ClosedRange<Date>] {
        var stretches: [Stretch] = []
        for date in sorted() {
            if let last = stretches.last, date <= last.time.upperBound + Stretch.longestRest {
                stretches[stretches.count - 1].add(date)
            } else {
                stretches.append(Stretch(time: date...date))
            }
        }
        guard let main = stretches.max(by: { $0.pointCount < $1.pointCount }) else { return [] }
        return stretches.filter { $0.isBelieved(beside: main) }.map(\.time)
    }
}

/// Points that were recorded without a long rest.
private struct Stretch {
    static let longestRest = 12 * Seconds.perHour
    private static let longestTour = 180 * Seconds.perDay
    /// A stretch with fewer points, beside a larger one, has a wrong date.
    private static let fewestPoints = 5

    var time: ClosedRange<Date>
    var pointCount = 1

    mutating func add(_ date: Date) {
        time = time.lowerBound...date
        pointCount += 1
    }

    func isBelieved(beside main: Stretch) -> Bool {
        let gap = abs(time.lowerBound.timeIntervalSince(main.time.lowerBound))
        return pointCount >= min(Self.fewestPoints, main.pointCount) && gap <= Self.longestTour
    }
}
