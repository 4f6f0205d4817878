import Foundation
import HealthCore

/// Works out tallies from samples, with a *window* of about a month in memory at a time.
///
/// The arithmetic is HealthCore's `Tally` and `DeduplicatedSums`. This feeds them.
struct TallyCalculator {
    private static let windowLength = 32 * Seconds.perDay
    /// A day's total counts on its date, which reaches at most this far past its sample.
    private static let marginAroundData = 2 * Seconds.perDay

    private let snapshot: Snapshot
    private let type: StoredType
    private let calendar: HealthCalendar
    private let options: StatisticsOptions
    private let ranking: SourceRanking
    private let reach: Double
    /// That of the readings.
    private let unit: HealthUnit?

    init(
        _ snapshot: Snapshot, type: StoredType, unit: HealthUnit?, calendar: HealthCalendar,
        options: StatisticsOptions
    ) throws {
        self.snapshot = snapshot
        self.type = type
        self.unit = unit
        self.calendar = calendar
        self.options = options
        ranking = try snapshot.lookups.ranking(for: type)
        reach = try snapshot.reachOfSamples(of: type)
    }

    /// - Parameter edges: At least two, ascending.
    func table(between edges: [Double], from source: any ReadingSource) throws -> TallyTable {
        var table = TallyTable(intervalCount: edges.count - 1)
        var from = edges[0]
        let limit = edges[edges.count - 1]
        if limit - from > Self.windowLength {
            // A span of centuries must not mean thousands of empty windows.
            guard let first = try firstStart(near: from...limit) else { return table }
            from = max(from, first - Self.marginAroundData)
        }
        while from < limit {
            let window = Window(from: from, atMost: Self.windowLength, among: edges)
            let time = time(affecting: from...window.end)
            var readings = try source.readings(touching: time)
            readings.dateDayTotals(in: calendar)
            readings.findFinalTotals()
            add(readings, counted: try countedForm(of: readings, in: time), in: window, to: &table)
            from = window.end

            let isInGap = readings.samples.isEmpty && readings.summaries.isEmpty
            if isInGap, limit - from > Self.windowLength {
                from = try endOfGap(at: from)
            }
        }
        return table
    }

    /// It looks no further than it must, since an undone import leaves years of rows to pass.
    private func firstStart(near span: ClosedRange<Double>) throws -> Double? {
        let near = span.lowerBound - Self.marginAroundData...span.upperBound + Self.marginAroundData
        let select = try snapshot.select("start", of: type, near: near, where: SampleRow.isLive)
        return try snapshot.connection.first("\(select) ORDER BY start LIMIT 1") { $0.real(0) }
    }

    /// Where counting must go on after a window with no samples. One stray date may leave a gap
    /// of thousands of years.
    private func endOfGap(at moment: Double) throws -> Double {
        let nextStart = try snapshot.firstLiveStart(of: type, after: moment) ?? .infinity
        return max(moment, nextStart - Self.marginAroundData)
    }

    /// The time whose samples can change the figures of a window.
    private func time(affecting window: ClosedRange<Double>) -> ClosedRange<Double> {
        let from = window.lowerBound - reach
        let to = window.upperBound + reach
        guard type.sampleType.hasDailyAppTotals else { return from...to }
        let firstDay = calendar.day(of: Date(seconds: from))
        let lastDay = calendar.day(of: Date(seconds: to - Seconds.perMillisecond))
        let days = calendar.span(of: firstDay...max(firstDay, lastDay))
        return min(from, days.lowerBound.seconds)...max(to, days.upperBound.seconds)
    }

    private func add(
        _ readings: Readings, counted: Readings, in window: Window, to table: inout TallyTable
    ) {
        // A raw total is the sum of the sources' own totals.
        let addsUpSources = options.isRaw && type.aggregation == .cumulative
        if !addsUpSources {
            let tallies = Tally.all(
                of: counted, style: type.aggregation, between: window.edges,
                slowestWalk: type.sampleType.slowestWalk)
            table.add(tallies, from: window.firstInterval)
        }
        guard addsUpSources || options.separatesSources else { return }

        let sources = talliesBySource(of: readings, in: window)
        if addsUpSources {
            for source in sources { table.add(source.tallies, from: window.firstInterval) }
        }
        if options.separatesSources {
            addShares(of: sources, counted: counted, in: window, to: &table)
        }
    }

    /// The readings without what their sources count twice, or count and should not.
    private func countedForm(of readings: Readings, in time: ClosedRange<Double>) throws -> Readings
    {
        guard type.sampleType.hasDailyAppTotals else { return readings }
        var counted = readings
        counted.dropOutgrownRecords()
        if let unit, try snapshot.dependsOnRides(type) {
            counted.takeOut(try snapshot.rides(touching: time, in: unit))
        }
        counted.fitSamplesToMakersTotals()
        // A source that the ranking lacks has the place after the last, and is taken for an app.
        let isAppByPlace = ranking.names.map { ranking.kinds[$0] == .app } + [true]
        counted.gatherDailyAppTotals(in: calendar) { place in isAppByPlace[Int(place)] }
        return counted
    }

    // MARK: - Each source apart

    private struct SourceTallies {
        /// In the ranking.
        let place: Int32
        /// For each interval of the window.
        let tallies: [Tally?]
    }

    /// In the order of the ranking, so that sums always round alike.
    private func talliesBySource(of readings: Readings, in window: Window) -> [SourceTallies] {
        let bySource = readings.bySource().sorted { $0.key < $1.key }
        return bySource.map { place, own in
            SourceTallies(place: place, tallies: tallies(ofOneSource: own, in: window))
        }
    }

    private func tallies(ofOneSource readings: Readings, in window: Window) -> [Tally?] {
        guard type.aggregation == .cumulative else {
            return Tally.all(of: readings, style: type.aggregation, between: window.edges)
        }
        let sums = DeduplicatedSums(ofOneSource: readings, between: window.edges)
        return sums.totals.map { total in
            guard let total else { return nil }
            return Tally(total: total, measured: total)
        }
    }

    private func addShares(
        of sources: [SourceTallies], counted: Readings, in window: Window,
        to table: inout TallyTable
    ) {
        var sums: DeduplicatedSums?
        if type.aggregation == .cumulative {
            sums = DeduplicatedSums(of: counted, between: window.edges, keepsShares: true)
        }
        for source in sources where source.place < ranking.names.count {
            let name = ranking.names[Int(source.place)]
            for (offset, own) in source.tallies.enumerated() {
                let amountCounted = sums?.shares[offset][source.place]
                guard own != nil || amountCounted != nil else { continue }
                let share = TallyTable.Share(own: own, counted: amountCounted ?? 0)
                table.add(share, of: name, in: window.firstInterval + offset)
            }
        }
    }
}

/// Some consecutive intervals, or a part of one that is too long.
private struct Window {
    /// The window's start, and the end of each interval in it.
    let edges: [Double]
    /// The table's interval that the window starts in.
    let firstInterval: Int

    var end: Double { edges[edges.count - 1] }

    /// It ends with an interval where it can, so that a sum does not depend on the windows.
    init(from start: Double, atMost length: Double, among allEdges: [Double]) {
        let firstInside = allEdges.partitioningIndex { $0 > start }
        let firstBeyond = allEdges.partitioningIndex { $0 > start + length }
        let inside = allEdges[firstInside..<firstBeyond]
        edges = inside.isEmpty ? [start, start + length] : [start] + inside
        firstInterval = firstInside - 1
    }
}

extension Snapshot {
    /// How far from itself a sample can change a figure: through a summary around it, that one's
    /// rivals, and theirs. None is longer than a day.
    func reachOfSamples(of type: StoredType) throws -> Double {
        if try lookups.series(of: type).hasSummaries || dependsOnRides(type) {
            return 3 * Seconds.perDay
        }
        guard type.sampleType.hasDailyAppTotals else { return 0 }
        let wholeDay: SQL =
            "SELECT 1 FROM \(LongSamples.of(type)) AND duration > \(Seconds.perDay / 2)"
        return try connection.exists(wholeDay) ? 2 * Seconds.perDay : 0
    }
}
