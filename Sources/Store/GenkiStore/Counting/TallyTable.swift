import HealthCore

/// The tallies of consecutive intervals.
struct TallyTable {
    /// One source's part in an interval.
    struct Share {
        /// The source's own figures, as if it were the only one.
        var own: Tally?
        /// How much of it entered the de-duplicated total.
        var counted = 0.0
    }

    /// For each interval; nil where it has no data.
    private(set) var overall: [Tally?]
    /// By the interval, and then by the source's name. It is empty unless sources were asked for.
    private var shares: [Int: [String: Share]] = [:]

    init(overall: [Tally?]) {
        self.overall = overall
    }

    init(intervalCount: Int) {
        overall = Array(repeating: nil, count: intervalCount)
    }

    func shares(in interval: Int) -> [String: Share] {
        shares[interval] ?? [:]
    }

    mutating func add(_ tallies: [Tally?], from firstInterval: Int) {
        for (offset, tally) in tallies.enumerated() {
            overall[firstInterval + offset].merge(tally)
        }
    }

    mutating func add(_ part: Share, of source: String, in interval: Int) {
        var share = shares[interval]?[source] ?? Share()
        share.own.merge(part.own)
        share.counted += part.counted
        shares[interval, default: [:]][source] = share
    }
}

extension Snapshot {
    /// The tallies of the samples that the reader may see: from the daily ones where those can
    /// answer, else from the samples.
    func tallies(
        of type: StoredType, between edges: [Double], unit: HealthUnit, options: StatisticsOptions
    ) throws -> TallyTable {
        let isPlain = options.filter.terms.isEmpty && !options.isRaw && !options.separatesSources
        if isPlain, unit == type.unit, try mayUseCachedTallies(of: type),
            let cached = try cachedTallies(of: type, between: edges)
        {
            return TallyTable(overall: cached)
        }
        let calculator = try TallyCalculator(
            self, type: type, unit: unit, calendar: calendar(), options: options)
        let source = try StoredReadings(
            self, type: type, unit: unit, visibleAndMatching: options.filter)
        return try calculator.table(between: edges, from: source)
    }

    /// The tallies that the table `day` should have: of all samples, whoever the reader is.
    /// - Parameter source: Nil reads the rows.
    func freshTallies(
        of type: StoredType, between edges: [Double], from source: (any ReadingSource)? = nil
    ) throws -> [Tally?] {
        let calculator = try TallyCalculator(
            self, type: type, unit: type.unit, calendar: lookups.calendar(),
            options: StatisticsOptions())
        let source = try source ?? StoredReadings(self, allOf: type)
        return try calculator.table(between: edges, from: source).overall
    }
}
