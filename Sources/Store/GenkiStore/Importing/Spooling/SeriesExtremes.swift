import ImportSupport

/// The outermost of a series' spooled samples.
struct SeriesExtremes {
    private(set) var firstStart: Double
    private(set) var lastStart: Double
    private(set) var lowest: PackedSample
    private(set) var highest: PackedSample

    init(_ sample: PackedSample) {
        firstStart = sample.start
        lastStart = sample.start
        lowest = sample
        highest = sample
    }

    mutating func include(_ sample: PackedSample) {
        firstStart = min(firstStart, sample.start)
        lastStart = max(lastStart, sample.start)
        if sample.value < lowest.value { lowest = sample }
        if sample.value > highest.value { highest = sample }
    }
}
