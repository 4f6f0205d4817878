import HealthCore

/// One number a day. A day without data is missing, and not zero.
package struct DailySeries: Equatable, Sendable {
    package struct Point: Equatable, Sendable {
        package let day: Day
        package let value: Double

        package init(_ day: Day, _ value: Double) {
            self.day = day
            self.value = value
        }
    }

    /// Far above any measure. A faulty sample past it would make a sum of squares infinite.
    private static let largestValue = 1e100

    /// In order, with no day twice.
    package let points: [Point]

    package init(_ points: [Point] = []) {
        self.points = points.filter { abs($0.value) < Self.largestValue }
    }

    package init(_ values: [Day: Double]) {
        self.init(values.map(Point.init).sorted { $0.day < $1.day })
    }

    package var count: Int { points.count }
    package var isEmpty: Bool { points.isEmpty }
    package var values: [Double] { points.map(\.value) }
    package var mean: Double? { values.mean }

    /// From the first day with a value to the last.
    package var span: ClosedRange<Day>? {
        guard let first = points.first, let last = points.last else { return nil }
        return first.day...last.day
    }

    package subscript(day: Day) -> Double? { points[indices(of: day...day)].first?.value }

    package subscript(days: ClosedRange<Day>) -> DailySeries {
        DailySeries(Array(points[indices(of: days)]))
    }

    /// The same values, each dated so many days later.
    package func shifted(by days: Int) -> DailySeries {
        DailySeries(points.map { Point($0.day + days, $0.value) })
    }

    /// The mean of each group of days, under the day that stands for the group.
    /// - Parameter fewestDays: A group with fewer is left out.
    package func means(by group: (Day) -> Day, fewestDays: Int = 1) -> DailySeries {
        let groups = Dictionary(grouping: points) { group($0.day) }
        return DailySeries(
            groups.filter { $0.value.count >= fewestDays }.compactMapValues { $0.map(\.value).mean }
        )
    }

    /// The two series on the days that both have.
    package func aligned(with other: DailySeries) -> (DailySeries, DailySeries) {
        var own: [Point] = []
        var others: [Point] = []
        var index = 0
        for point in points {
            while index < other.count, other.points[index].day < point.day { index += 1 }
            guard index < other.count, other.points[index].day == point.day else { continue }
            own.append(point)
            others.append(other.points[index])
        }
        return (DailySeries(own), DailySeries(others))
    }

    private func indices(of days: ClosedRange<Day>) -> Range<Int> {
        let start = points.partitioningIndex(where: { $0.day >= days.lowerBound })
        return start..<points.partitioningIndex(where: { $0.day > days.upperBound })
    }
}
