/// A phone's or an app's own figure for a period.
package struct Summary: Sendable {
    package var reading: Reading
    /// When the figure was made, or else when it arrived, where either is known.
    package var made: Double?
    /// As ``SampleDetail/figures``.
    package var figures: [String: Double]
    package var delivery = Delivery()
    /// For a day's total, its date in the calendar that is counted in. That is other than its own
    /// period where the phone was in another zone.
    var date: Range<Double>?
    /// Whether this is the day's figure, also where the samples give more.
    var isFinal = false

    package init(_ reading: Reading, made: Double? = nil, figures: [String: Double] = [:]) {
        self.reading = reading
        self.made = made
        self.figures = figures
    }

    var start: Double { reading.start }
    var end: Double { reading.end }
    var duration: Double { reading.duration }

    /// The time that it counts in: its period, as far as that lies on its date.
    var timeCounted: Range<Double> {
        guard let date else { return start..<end }
        return date.overlaps(start..<end) ? date.clamped(to: start..<end) : date
    }

    func overlaps(_ other: Summary) -> Bool {
        start < other.end && other.start < end
    }
}
