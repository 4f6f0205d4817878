import Credentials
import Foundation
import GenkiStore
import HTTPServer
import Preferences
import Wording

// What each page's protocol asks for, as plain values. Routes fill them from one snapshot; the gallery makes them up.

struct TodayData: TodayFacts, Sendable {
    let hasData: Bool
    var lastNight: Night?
}

struct WorkoutData: WorkoutFacts, Sendable {
    let sample: Sample
    let analysis: RouteAnalysis
    let heartRates: [(date: Date, rate: Double)]
}

struct WorkoutList: WorkoutListing, Sendable {
    let workouts: [Sample]
    let hasOlder: Bool
}

struct TypeList: TypeListing, Sendable {
    let entries: [(inventory: TypeInventory, latest: String)]
}

struct TypeData: TypeFacts, Sendable {
    let type: SampleType
    let frame: Timeframe
    let intervals: [Statistics]
    var opened: Statistics?
    let samples: [Sample]
}

struct SleepData: SleepFacts, Sendable {
    let frame: Timeframe
    let nights: [Night]
}

struct RingData: RingFacts, Sendable {
    let frame: Timeframe
    let summaries: [ActivitySummary]
}

struct SettingsData: SettingsFacts, Sendable {
    let goal: Double
    let preferences: Preferences
    let sources: [SourceInventory]
    let clients: [ClientRecord]
    var signInAddress: String?
}

struct PhoneData: PhoneFacts, Sendable {
    let origin: String
    let isReachable: Bool
    let devices: [Token]
    var newToken: String?
}

extension Snapshot {
    func workout(_ id: String) throws -> Sample {
        guard let sample = try UUID(uuidString: id).flatMap(sample), sample.workout != nil else {
            throw HealthError(.notFound, "There is no such workout.")
        }
        return sample
    }

    func workoutData(_ id: String) throws -> WorkoutData {
        let sample = try workout(id)
        let route = try route(of: sample.id)
        let stored = try samples(
            of: .heartRate, matching: .starting(in: sample.start..<sample.end), limit: 20_000
        )
        .filter { !$0.isSummary || $0.duration <= 60 }
        let rates = stored.compactMap { reading in
            reading.amount(of: .heartRate).map { (reading.start, $0.value(in: .perMinute)) }
        }
        return WorkoutData(
            sample: sample, analysis: RouteAnalysis(route, pauses: sample.workout?.pauses ?? []),
            heartRates: rates.isEmpty
                ? route.compactMap { point in point.heartRate.map { (point.date, $0) } } : rates)
    }

    func typeList() throws -> TypeList {
        TypeList(
            entries: try types().map { inventory in
                let (latest, unit) = (
                    try samples(of: inventory.type, order: .newestFirst, limit: 1).first,
                    try preferredUnit(for: inventory.type)
                )
                guard let latest, let unit, inventory.type.aggregation != nil else {
                    return (
                        inventory,
                        inventory.type.kind == .correlation ? latest?.valueText ?? "" : ""
                    )
                }
                let day = try calendar().span(of: calendar().day(of: latest.start))
                let figures = try statistics(of: inventory.type, by: nil, in: day).first
                return (
                    inventory,
                    (figures?.sum ?? figures?.mostRecent).map(unit.text) ?? latest.valueText
                )
            })
    }

    /// The frame that a request asks for; by default, around the latest data that is not in the future.
    func timeframe(_ request: Request, of type: SampleType, standard: Timeframe.Length = .month)
        throws -> Timeframe
    {
        let (calendar, today) = (try calendar(), try today())
        let latest =
            try samples(
                of: type, matching: .start(.less, now + 86400), order: .newestFirst, limit: 1
            ).first.map {
                min(today, calendar.day(of: $0.end))
            } ?? today
        let first = min(
            latest, try extent(of: type).map { calendar.day(of: $0.firstStart) } ?? today)
        return Timeframe(
            request["range"].flatMap(Timeframe.Length.init) ?? standard,
            around: request["on"].flatMap { Day($0) } ?? latest, extent: first...latest)
    }

    func typeData(_ name: String, _ request: Request) throws -> TypeData {
        let type = try self.type(named: name)
        let frame = try timeframe(request, of: type)
        let span = try calendar().span(of: frame.days)
        let intervals =
            try type.kind == .quantity
            ? statistics(of: type, by: frame.period, in: span)
            : counts(of: type, by: frame.period, in: span)
        let chosen = intervals.first {
            request["open"].flatMap(Double.init) == $0.span.lowerBound.seconds
        }?.span
        let opened = try chosen.flatMap {
            type.kind == .quantity
                ? try statistics(
                    of: type, by: nil, in: $0, options: StatisticsOptions(separatesSources: true)
                ).first
                : nil
        }
        return TypeData(
            type: type, frame: frame, intervals: intervals, opened: opened,
            samples: try samples(
                of: type, matching: .starting(in: chosen ?? span), order: .newestFirst, limit: 10))
    }

    /// Stand hours are the hours marked as stood; the idle ones are samples too.
    private func counts(of type: SampleType, by period: Period, in span: Range<Date>) throws
        -> [Statistics]
    {
        let edges = try period.edges(covering: span, in: calendar())
        return try zip(edges, edges.dropFirst()).map { start, end in
            let count = try count(
                of: type,
                matching: .starting(in: start..<end)
                    && (type == .appleStandHour
                        ? .category(CategoryValues.AppleStandHour.stood) : .all)
            )
            return Statistics(
                span: start..<end, unit: "count",
                tally: count > 0 ? Tally(total: Double(count), measured: 0) : nil,
                style: .cumulative)
        }
    }
}
