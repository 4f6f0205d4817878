import Foundation
import HealthCore
import ImportSupport

/// One maker's files while they are read, and where their samples go.
final class Download {
    let maker: Maker
    let job: ImportJob
    /// For the file in hand.
    private(set) var entries: EntryWriter
    /// Of the samples that follow. Only Health Connect has more than one.
    var source: String
    var wasUserEntered = false
    let clock: WearersClock
    let workouts: MakersWorkouts
    var splitPoints: SplitPoints
    private var ids: Set<String> = []
    private var claims = DayClaims()
    private var series: [SeriesKey: ValidSeries] = [:]

    init(from maker: Maker, beginningWith file: InputFile, job: ImportJob) {
        self.maker = maker
        self.job = job
        entries = EntryWriter(for: file, job: job)
        source = maker.name
        clock = WearersClock(of: maker, job: job)
        workouts = MakersWorkouts(job: job)
        splitPoints = SplitPoints(limit: job.options.limits.points)
    }

    /// - Parameter kind: Its place among the maker's files.
    func read(_ file: InputFile, asKind kind: Int) throws {
        entries = EntryWriter(for: file, job: job)
        claims.kindInHand = kind
        try maker.files[kind].read(file, self)
        try workouts.addThoseWithRoutes()
    }

    func finish() throws {
        try workouts.addAll()
        try job.packedSamples.flush()
        clock.finish()
    }

    /// False for an entry that another file has had.
    @discardableResult
    func isFirst(withID id: String) -> Bool { ids.insert(id.excerpt).inserted }

    func hasHad(id: String) -> Bool { ids.contains(id.excerpt) }

    // MARK: - Quantities

    /// Adds a sample for each column that has a number. Makers write zero for "not measured".
    func add(_ columns: [Column], of entry: Entry, at start: Date, until end: Date? = nil) throws {
        for column in columns {
            guard let number = try entry.number(column.key), number != 0 else { continue }
            try add(number / column.divisor, column.unit, of: column.type, at: start, until: end)
        }
    }

    func add(
        _ value: Double, _ unit: HealthUnit, of type: SampleType, at start: Date,
        until end: Date? = nil
    ) throws {
        try add(value, in: SeriesKey(type, unit, .sample), from: start, to: end ?? start)
    }

    /// Adds the maker's own total or average of a day, for each column that has one.
    func addFigures(_ columns: [Column], of entry: Entry, on day: Day) throws {
        try addFigures(columns, of: entry, over: clock.span(of: day), as: .wholeDay)
    }

    /// The same for a part of a day.
    func addFigures(_ columns: [Column], of entry: Entry, from start: Date, to end: Date) throws {
        guard start < end else { throw SampleFault.endsBeforeStart }
        try addFigures(columns, of: entry, over: start..<end, as: .partOfDay)
    }

    func addBloodPressure(systolic: Double?, diastolic: Double?, at date: Date) throws {
        guard let systolic, let diastolic, systolic > 0, diastolic > 0 else { return }
        var pair = Sample(
            type: .bloodPressure, content: .correlation, start: date, end: date,
            source: Source(source))
        pair.detail.members = [
            SampleReference(type: .bloodPressureSystolic, start: date, value: systolic),
            SampleReference(type: .bloodPressureDiastolic, start: date, value: diastolic),
        ]
        for half in pair.detail.members { try add(half.value, "mmHg", of: half.type, at: date) }
        try job.sink.append(pair, origin: .maker)
    }

    private func addFigures(
        _ columns: [Column], of entry: Entry, over span: Range<Date>, as role: SeriesKey.Role
    ) throws {
        // A bad cell is named, and keeps out no other.
        var firstFault: (any EntryFault)?
        for column in columns {
            do {
                guard let number = try entry.number(column.key), number != 0 else { continue }
                try add(
                    number / column.divisor, in: SeriesKey(column.type, column.unit, role),
                    from: span.lowerBound, to: span.upperBound)
            } catch let fault as any EntryFault {
                firstFault = firstFault ?? fault
            }
        }
        if let firstFault { throw firstFault }
    }

    // MARK: - Sleep

    func add(_ stage: Night.Stage, from start: Date, to end: Date) throws {
        let key = SeriesKey(.sleepAnalysis, nil, .sample)
        try add(Double(stage.rawValue), in: key, from: start, to: end, isClaimed: false)
    }

    /// Adds the maker's own totals of a night.
    /// - Parameters:
    ///   - stages: The key of each stage's length.
    ///   - total: That of all sleep, where the stages may be missing.
    ///   - unit: Of the lengths, in seconds.
    ///   - isTimeInBed: False where the times are only those of the whole night.
    func addNight(
        _ stages: KeyValuePairs<Night.Stage, Key>, total: Key? = nil, in unit: TimeInterval = 1,
        of entry: Entry, from start: Date, to end: Date, isTimeInBed: Bool = true
    ) throws {
        var times = StageTimes()
        for (stage, key) in stages { times[stage] = try (entry.number(key) ?? 0) * unit }
        if let total, let asleep = try entry.number(total) {
            times[.asleepUnspecified] = asleep * unit - times.staged
        }
        if isTimeInBed {
            times[.inBed] = end.timeIntervalSince(start)
            times.bedSpan = times[.inBed]
        }
        var night = Sample(
            .sleepAnalysis, times.asleep > 0 ? .asleepUnspecified : .inBed, from: start, to: end,
            source: Source(source))
        night.detail.isSummary = true
        night.detail.delivery.isMakersTotal = true
        night.detail.figures = times.figures
        try job.sink.append(night, origin: .maker)
    }

    // MARK: - Series

    private func add(
        _ value: Double, in key: SeriesKey, from start: Date, to end: Date, isClaimed: Bool = true
    ) throws {
        var key = key
        key.source = source
        key.wasUserEntered = wasUserEntered
        let valid = try series[key] ?? ValidSeries(key.series(from: maker))
        series[key] = valid
        var sample = PackedSample(
            start: start.seconds, end: end.seconds, value: value, created: nil)
        try valid.check(sample)
        if maker.hasDataTwice, isClaimed {
            guard claims.claim(key.type, at: start, in: clock.calendar) else { return }
        }
        if wasUserEntered {
            sample.metadata = try job.sink.keep([MetadataKey.wasUserEntered: true])
        }
        try job.packedSamples.append(sample, to: valid)
    }
}

private struct SeriesKey: Hashable {
    enum Role {
        case sample, partOfDay, wholeDay
    }

    let type: SampleType
    let unit: HealthUnit?
    let role: Role
    var source = ""
    var wasUserEntered = false

    init(_ type: SampleType, _ unit: HealthUnit?, _ role: Role) {
        self.type = type
        self.unit = unit
        self.role = role
    }

    /// A unit is slow to hash.
    func hash(into hasher: inout Hasher) {
        hasher.combine(type)
        hasher.combine(source)
    }

    func series(from maker: Maker) -> Series {
        var series = Series(
            type: type, label: unit?.symbol, source: Source(source), device: nil, origin: .maker)
        series.wasUserEntered = wasUserEntered
        series.isSummary = role != .sample
        series.delivery.isMakersTotal = role == .wholeDay
        // So of a maker's devices that counted one minute, the one that counted most is believed.
        series.delivery.mayGrow = role == .sample && type.hasDailyAppTotals
        series.delivery.includesRides =
            maker.distancesIncludeRides && type == .distanceWalkingRunning
        return series
    }
}

/// Which kind of file has given each type on each day.
private struct DayClaims {
    private struct Claim: Hashable {
        let type: SampleType
        let day: Day
    }

    var kindInHand = 0 {
        didSet { latest = nil }
    }
    private var kinds: [Claim: Int] = [:]
    /// Samples come in runs of one type and day.
    private var latest: (type: SampleType, span: Range<Date>, isOwn: Bool)?

    /// False where another kind of file came first.
    mutating func claim(_ type: SampleType, at date: Date, in calendar: HealthCalendar) -> Bool {
        if let latest, latest.type == type, latest.span.contains(date) { return latest.isOwn }
        let claim = Claim(type: type, day: calendar.day(of: date))
        let kind = kinds[claim] ?? kindInHand
        kinds[claim] = kind
        latest = (type, calendar.span(of: claim.day), kind == kindInHand)
        return kind == kindInHand
    }
}
