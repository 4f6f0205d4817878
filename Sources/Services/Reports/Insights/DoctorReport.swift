import GenkiStore
import Insights
import JSONText
import Phrasing
import Wording

/// Chosen measures on chosen days, with their sources, for someone who has two minutes to read.
package struct DoctorReport: Sendable {
    package struct Section: Sendable {
        /// One measure, or both halves of blood pressure.
        package let parts: [TrendReport]
        package let sources: [String]

        package var title: String { parts[0].measure.localTitleOfPair }

        /// Such as "62 kg" or "121/79 mmHg".
        package var average: String { text(of: \.mean) }
        /// Of a blood pressure, both halves of the day with the highest systolic.
        package var highestDay: String {
            text(on: parts[0].series.points.max { $0.value < $1.value })
        }
        package var lowestDay: String {
            text(on: parts[0].series.points.min { $0.value < $1.value })
        }

        private func text(on point: DailySeries.Point?) -> String {
            text { series in point.flatMap { series[$0.day] } }
        }

        private func text(of figure: (DailySeries) -> Double?) -> String {
            let measure = parts[0].measure
            let values = parts.map { figure($0.series) }
            guard parts.count > 1 else { return measure.text(values[0]) }
            let pair = values.map { $0?.fixed() ?? noValue }.joined(separator: "/")
            return "\(pair) \(measure.unit.label)"
        }

        /// Of lasting changes only the latest, so that the report keeps to its pages.
        package var findings: [String] {
            let tested = parts.map(\.trend).filter { !$0.isTooEarly }
            let changes = parts.compactMap { part in
                part.trend.changes.last.map { change in
                    let text = change.text(of: part.measure)
                    return parts.count > 1 ? "\(part.measure.localTitle): \(text)" : text
                }
            }
            guard let trend = tested.first else { return [] }
            guard !changes.isEmpty else { return parts[0].sentences }
            let earlier = tested.map(\.changes.count).reduce(0, +) - changes.count
            let more = earlier > 0 ? [say("Earlier lasting changes: \(earlier.grouped).")] : []
            return changes + more + (trend.allowsForSeasons ? [] : [Trend.seasonWarning])
        }

        /// Empty where there are none.
        package var sourcesText: [String] {
            let mostNamed = 6
            let names = sources.prefix(mostNamed) + (sources.count > mostNamed ? ["…"] : [])
            return sources.isEmpty ? [] : [say("Sources: \(names.joined(separator: ", ")).")]
        }
    }

    /// So many fit on two pages.
    package static let mostMeasures = 8
    private static let standardDays = 90
    private static let standardMeasures: [DailyMeasure] =
        [
            .bloodPressureSystolic, .restingHeartRate, .bodyMass, .bloodGlucose, .oxygenSaturation,
            .sleepAnalysis, .stepCount,
        ].map(DailyMeasure.init)

    package let days: ClosedRange<Day>
    package let sections: [Section]
    package let madeOn: Day
    /// Nil where they were not asked for.
    package var records: RecordsForDoctor?

    /// - Parameters:
    ///   - chosen: Nil for the usual ones that have data.
    ///   - days: Nil for the last three months with data.
    package init(
        of chosen: [DailyMeasure]?, on days: ClosedRange<Day>?, from source: some MeasureSource
    )
        throws
    {
        let groups = try Self.groups(of: chosen ?? Self.standardMeasures)
        let last = try groups.joined().compactMap(source.lastDay).max() ?? source.today
        let wanted = days ?? last - (Self.standardDays - 1)...last
        let all = try groups.map { group in
            Section(
                parts: try group.map { try Self.part(from: source.history(of: $0, on: wanted)) },
                sources: try source.sources(of: group[0], on: wanted))
        }
        // A measure that was asked for stays, to say that it has no data.
        sections = all.filter { chosen != nil || !$0.parts[0].series.isEmpty }
        let firstWithData = all.compactMap { $0.parts[0].series.span?.lowerBound }.min()
        self.days = source.closingEnds(of: wanted, firstWithData: firstWithData)
        madeOn = source.today
    }

    package init(
        ofMeasuresNamed names: [String], in range: TypedRange, from snapshot: Snapshot,
        readingRecordsWith readRecords: (Snapshot) throws -> RecordOverview = RecordOverview.init
    ) throws {
        let source = try StoredMeasures(snapshot)
        let measures = try names.filter { $0 != RecordsForDoctor.name }.map { name in
            let isPressure = (try? snapshot.type(named: name)) == .bloodPressure
            return try isPressure ? DailyMeasure.bloodPressure[0] : source.measure(named: name)
        }
        let asked = try range.days(in: snapshot)
        try self.init(of: names.isEmpty ? nil : measures, on: asked, from: source)
        if names.isEmpty || names.contains(RecordsForDoctor.name) {
            let doses = try DoseSummary.all(
                in: snapshot.entries(on: days), calendar: source.calendar)
            records = RecordsForDoctor(
                try readRecords(snapshot), on: asked, doses: doses, calendar: source.calendar)
        }
    }

    /// Each measure once, and either half of blood pressure with the other.
    private static func groups(of measures: [DailyMeasure]) throws -> [[DailyMeasure]] {
        let pair = DailyMeasure.bloodPressure
        var groups: [[DailyMeasure]] = []
        for measure in measures {
            let group = pair.contains(measure) ? pair : [measure]
            if !groups.contains(group) { groups.append(group) }
        }
        guard groups.count <= mostMeasures else {
            throw HealthError(.invalid, "A report holds at most \(mostMeasures) measures.")
        }
        return groups
    }

    /// This morning's reading belongs in the report, though half a day's steps do not.
    private static func part(from history: MeasureHistory) -> TrendReport {
        let isAmount = history.measure.kind == .amount
        return TrendReport(
            of: isAmount ? history : MeasureHistory(of: history.measure, history.all))
    }

    package static var method: String {
        say(
            """
            Each point is a day: the total of an amount, or the average of the day's readings. \
            Where devices overlap, each moment counts once. A day without data is left out, as is \
            the total of a day that is not over. A lasting change is a step in level that passes a \
            test which allows for weekdays and for neighbouring days being alike; “give or take” \
            is a 98% interval. The figures come from consumer devices and from the person's own \
            entries. Genki informs; it does not diagnose.
            """)
    }
}

extension DoctorReport: JSONRepresentable {
    package var json: JSON {
        let measures = sections.flatMap { section in
            section.parts.map { part in
                part.measure.json.appending(part.series.meanJSON).appending([
                    "lowest": part.series.values.min()?.tidy,
                    "highest": part.series.values.max()?.tidy, "changes": part.trend.changes,
                    "sources": section.sources, "text": part.sentences.asParagraph,
                ])
            }
        }
        return days.json.appending([
            "measures": measures, "records": records?.json ?? .array([]), "method": Self.method,
        ])
    }
}
