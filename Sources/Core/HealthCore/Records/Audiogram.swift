/// The quietest tone that each ear heard, at each frequency of a hearing test.
package struct Audiogram: Hashable, Sendable {
    package enum Ear: String, CaseIterable, Sendable {
        case left, right
    }

    package struct Threshold: Hashable, Sendable {
        /// In decibels of hearing level.
        package var level: Double
        /// Whether noise was played to the other ear, where the test says.
        package var isMasked: Bool?
        /// The range that the test could measure. At its edge, the true level may lie beyond.
        package var lowerBound: Double?
        package var upperBound: Double?

        package init(level: Double) { self.level = level }
    }

    package struct Point: Hashable, Sendable {
        /// In hertz.
        package var frequency: Double
        package var thresholds: [Ear: Threshold]

        package init(frequency: Double, thresholds: [Ear: Threshold]) {
            self.frequency = frequency
            self.thresholds = thresholds
        }
    }

    /// HealthKit takes 30.
    private static let pointCounts = 1...100
    private static let frequencies = 1.0...100_000.0
    private static let levels = -100.0...200.0
    /// Those of the usual four-tone average.
    private static let speechFrequencies = [500.0, 1000, 2000, 4000]

    /// From the lowest frequency.
    package let points: [Point]

    package init(points: [Point]) {
        self.points = points.sorted { $0.frequency < $1.frequency }
    }

    /// The mean level at 500, 1,000, 2,000 and 4,000 Hz; nil unless the ear has all four.
    package func average(of ear: Ear) -> Double? {
        let levels = Self.speechFrequencies.compactMap { frequency in
            points.first { $0.frequency == frequency }?.thresholds[ear]?.level
        }
        guard levels.count == Self.speechFrequencies.count else { return nil }
        return levels.sum / Double(levels.count)
    }

    var isPossible: Bool {
        Self.pointCounts.contains(points.count)
            && points.allSatisfy { Self.frequencies.contains($0.frequency) }
            && points.flatMap(\.thresholds.values).allSatisfy { Self.levels.contains($0.level) }
    }
}
