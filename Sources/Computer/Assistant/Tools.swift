import GenkiStore
import HealthJSON
import JSONText
import Reports

extension Tool {
    static let all = [
        measures, statistics, summary, trend, compare, related, day, workouts, records,
    ]

    /// Those that an assistant is told of.
    static func offered(in snapshot: Snapshot) throws -> [Tool] {
        let mayReadRecords = try SampleType.records.contains(where: snapshot.mayRead)
        return all.filter { mayReadRecords || $0.name != records.name }
    }

    private static let mostIntervals = 400
    private static let mostWorkouts = 200

    private static let measures = Tool(
        name: "measures",
        description: """
            Lists the measures that have data, each with its unit and its latest day and value, \
            and gives today's date. The unit % holds a fraction. Sleep is in hours, and dated by \
            the morning. Bedtime and waking are hours from midnight, so -1 is 23:00.
            """,
        parameters: [], isOfAllTypes: true
    ) { call in
        let source = try StoredMeasures(call.snapshot)
        let listing = Listing(try MeasureOverview.all(from: source), calendar: source.calendar)
        return ["today": source.today, "measures": listing]
    }

    private static let statistics = Tool(
        name: "statistics",
        description: """
            De-duplicated totals (steps, distance, energy) or averages with their extremes (heart \
            rate, weight), by interval. At most \(mostIntervals) intervals; with no range, the \
            latest. For sleep, workout time and symptoms, use `summary`.
            """,
        parameters: [
            Parameter(
                name: "type", help: "A quantity, such as steps or heartRate", isRequired: true),
            .from, .to,
            Parameter(
                name: "by", help: "The length of an interval. Default: day",
                choices: StatisticsQuestion.Interval.names),
        ]
    ) { call in
        var question = StatisticsQuestion(
            type: call["type"] ?? "", range: call.range, by: try .init(named: call["by"]))
        try call.requireReading(call.snapshot.type(named: question.type))
        question.latestCount = mostIntervals
        let canCut = call.range.isOpen && question.interval != .hour
        guard try canCut || question.intervalCount(in: call.snapshot) <= mostIntervals else {
            throw HealthError(
                .invalid,
                "That would be over \(mostIntervals) intervals. Ask for fewer or longer ones."
            )
        }
        return try question.answer(from: call.snapshot).json
    }

    private static let summary = Tool(
        name: "summary",
        description: """
            Any measure over a range: its daily average beside that of a year before, its daily \
            values (the latest \(mostIntervals)), and the highest and lowest days and months of \
            all time. With no range, its latest month.
            """,
        parameters: [
            .measure, .from, .to,
            Parameter(name: "since", help: "A date. Also compares the 90 days before it and after"),
        ]
    ) { call in
        let report = try MeasureReport(
            ofMeasureNamed: call.measure("measure"), in: call.range, turningPoint: call["since"],
            from: call.snapshot)
        var json = report.json
        json["values"] = Array(json["values"].elements.suffix(mostIntervals)).json
        return json
    }

    private static let trend = Tool(
        name: "trend",
        description: """
            The lasting changes in a measure's level, with their dates and 98% intervals. It lists \
            only those that pass a test against noise. With no range, all of the data.
            """,
        parameters: [.measure, .from, .to]
    ) { call in
        try TrendReport(
            ofMeasureNamed: call.measure("measure"), in: call.range, from: call.snapshot
        ).json
    }

    private static let compare = Tool(
        name: "compare",
        description: """
            Whether two measures go together, beyond shared weekdays and seasons, and by how much. \
            Report a tie only where `finding` is true, and never as a cause.
            """,
        parameters: [
            Parameter(name: "first", help: "A measure, such as steps", isRequired: true),
            Parameter(name: "second", help: "Another, such as sleep", isRequired: true),
            Parameter(
                name: "lag",
                help:
                    "Takes the second so many days later: 1 for the night after. Default: 0",
                range: ComparisonReport.lags),
            .from, .to,
        ]
    ) { call in
        try ComparisonReport(
            call.measure("first"), call.measure("second"), lag: call.arguments["lag"].integer ?? 0,
            in: call.range, from: call.snapshot
        ).json
    }

    private static let related = Tool(
        name: "related",
        description: """
            What goes with a measure, among all the others. It allows for how many it tries, so \
            prefer it to calling `compare` many times.
            """,
        parameters: [.measure, .from, .to], isOfAllTypes: true
    ) { call in
        try RelatedReport(
            toMeasureNamed: call.measure("measure"), in: call.range, from: call.snapshot
        ).json
    }

    private static let day = Tool(
        name: "day",
        description: """
            One day: each measure beside its usual range, the workouts (seconds, metres, \
            kilocalories), steps and heart rate (count/min) by hour, stages of sleep, and drinks.
            """,
        parameters: [
            Parameter(name: "date", help: "2024-05-01 or yesterday. Default: the last with data")
        ], isOfAllTypes: true
    ) { call in
        try DayReport(on: call["date"], from: call.snapshot).json
    }

    private static let workouts = Tool(
        name: "workouts",
        description: """
            The latest \(mostWorkouts) workouts of a range, newest first, each recorded once and \
            without its route.
            """,
        parameters: [.from, .to]
    ) { call in
        try call.requireReading(.workout)
        let filter = try call.range.filter(in: call.snapshot)
        let calendar = try call.snapshot.calendar()
        let latest = try call.snapshot.samples(
            of: .workout, matching: filter, order: .newestFirst, limit: mostWorkouts)
        let units: JSON = ["duration": "s", "distance": "m", "energy": "kcal"]
        return [
            "count": try call.snapshot.count(of: .workout, matching: filter), "units": units,
            "workouts": latest.map { $0.workoutJSON(in: calendar) },
        ]
    }
}

extension Tool.Parameter {
    fileprivate static let measure = Self(
        name: "measure", help: "As `measures` names it, such as restingHeartRate or sleep",
        isRequired: true)
    static let from = Self(
        name: "from",
        help: "The first day, included: 2024-05-01, 2024-05, 2024, or 30d for days ago")
    static let to = Self(name: "to", help: "The last day, month or year, included")
}
