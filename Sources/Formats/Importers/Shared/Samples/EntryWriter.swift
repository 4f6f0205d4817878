import Foundation
import HealthCore
import ImportSupport
import JSONText

/// Makes samples of one file's entries, and accounts for the entries that are bad.
final class EntryWriter {
    /// A phone's own figure for a whole period.
    struct Summary {
        /// Further figures, such as `min` and `max`.
        var figures: [String: Double] = [:]
        /// When the figure was made, where the payload says.
        var made: Date?
        /// See ``Delivery/mayBeCut``.
        var mayBeCut = false
    }

    /// Longer than any stage of any night, in seconds.
    private static let stageTimeLimit = 1e6
    /// A cause may quote the file.
    private static let causeLength = 500

    let job: ImportJob
    let file: InputFile
    private var remarks: Set<String> = []
    /// Entries come in runs of one series.
    private var latestSeries: ValidSeries?
    private var latestOwnStart: Timestamp?

    init(for file: InputFile, job: ImportJob) {
        self.job = job
        self.file = file
    }

    var calendar: HealthCalendar { job.options.calendar }

    // MARK: - Accounting

    /// Reads one entry. If it is bad, it is skipped, counted and reported with its line.
    /// - Parameter part: The part of the file that the entry is in, such as "the table".
    func attempt(_ part: String, line: Int, _ readEntry: () throws -> Void) throws {
        do {
            try readEntry()
        } catch let fault as any EntryFault {
            let cause = fault.cause.cut(to: Self.causeLength)
            job.findings.skip("\(file.name), line \(line): skipped an entry of \(part): \(cause)")
        }
    }

    /// An archive tells how many of its files are done, so one among them says nothing.
    func reportProgress(_ bytesRead: Int, of total: Int?) throws {
        if !file.isInArchive { try job.options.progress(bytesRead, total) }
    }

    func warnOnce(_ remark: String) {
        guard remarks.count <= FileFindings.warningLimit else { return }
        if remarks.insert(remark).inserted {
            job.findings.warn("\(file.name): \(remark)")
        }
    }

    /// Reads a moment, and notes its offset in case this is the store's first import.
    /// - Parameter name: What a message calls the value.
    func moment(_ json: JSON, _ name: String) throws -> Date {
        try momentAndDay(json, name).moment
    }

    /// The same, with the date that is written there.
    func momentAndDay(_ json: JSON, _ name: String) throws -> (moment: Date, day: Day) {
        guard let text = json.string, let written = WrittenDate(text) else {
            throw BadEntry(json, named: name, isNot: "a date")
        }
        let stamp = stamp(of: written)
        // "Z" says nothing of where the phone is.
        let isUTC = text.utf8.last == UInt8(ascii: "Z")
        return (isUTC ? stamp.date(in: calendar) : moment(byPhonesClock: stamp), stamp.day)
    }

    func moment(byPhonesClock stamp: Timestamp) -> Date {
        let date = stamp.date(in: calendar)
        if let offset = stamp.offset { job.findings.noteOffsetIfLatest(offset, at: date) }
        return date
    }

    /// Says what had to be assumed to read a date.
    func stamp(of written: WrittenDate) -> Timestamp {
        if written.hadBuddhistYear { warnOnce(WrittenDate.buddhistRemark) }
        if written.hadShortYear {
            warnOnce("the last two digits of each date were taken for a year after 2000")
        }
        return written.stamp
    }

    /// Notes the offset of a moment in one of Genki's own files, which is that of its store.
    func noteOffset(ofOwnSample json: JSON) {
        guard !json["uuid"].isNull, let stamp = json["start"].string.flatMap({ Timestamp($0) })
        else { return }
        noteOffset(ofOwnSampleStarting: stamp)
    }

    func noteOffset(ofOwnSampleStarting stamp: Timestamp) {
        guard let offset = stamp.offset, let date = stamp.date else { return }
        let isNews = stamp.day != latestOwnStart?.day || offset != latestOwnStart?.offset
        latestOwnStart = stamp
        if isNews, job.findings.offsetsByDay.count < PointTimes.dayLimit {
            job.findings.offsetsByDay[stamp.day] = DatedOffset(seconds: offset, at: date)
        }
        job.findings.noteOffsetIfLatest(offset, at: date)
    }

    // MARK: - Adding samples

    func add(_ sample: Sample, origin: Series.Origin) throws {
        try job.sink.append(sample, origin: origin)
        if let unit = sample.quantity?.unit {
            warnIfUnknown(unit, of: sample.type)
        }
    }

    /// Adds a quantity from a phone app. A summary of no length is an ordinary sample.
    func add(
        _ type: SampleType, _ value: Double, _ unit: HealthUnit, from start: Date, to end: Date,
        source: String, summary: Summary? = nil, includesRides: Bool = false
    ) throws {
        let summary = end > start ? summary : nil
        var series = series(of: type, in: unit, source: source, summary: summary)
        series.delivery.includesRides = includesRides
        try add(value, to: series, from: start, to: end, summary: summary)
        warnIfUnknown(unit, of: type)
    }

    /// The series of a phone app's quantity.
    func series(of type: SampleType, in unit: HealthUnit, source: String, summary: Summary?)
        -> Series
    {
        var series = Series(
            type: type, label: unit.symbol, source: Source(source), device: nil, origin: .phone)
        if let summary {
            series.isSummary = true
            series.delivery.sender = job.options.sender
            series.delivery.mayBeCut = summary.mayBeCut
        }
        return series
    }

    /// Adds a stage of sleep from a phone app.
    /// - Parameter stageTimes: Makes it the summary of a night, with the seconds in each stage.
    func add(
        sleep stage: CategoryValue, from start: Date, to end: Date, source: String,
        stageTimes: StageTimes? = nil
    ) throws {
        let series = Series(
            type: .sleepAnalysis, label: stage.isUnknown ? stage.name : nil,
            source: Source(source), device: nil, origin: .phone)
        let summary = stageTimes.map(Self.summary(ofStageTimes:))
        try add(Double(stage.rawValue), to: series, from: start, to: end, summary: summary)
    }

    /// Adds a blood pressure from a phone app: its two values, and the pair.
    func addBloodPressure(systolic: JSON, diastolic: JSON, at date: Date, source: String) throws {
        let members = [
            SampleReference(
                type: .bloodPressureSystolic, start: date,
                value: try systolic.requiredNumber("systolic")),
            SampleReference(
                type: .bloodPressureDiastolic, start: date,
                value: try diastolic.requiredNumber("diastolic")),
        ]
        for member in members {
            try add(member.type, member.value, "mmHg", from: date, to: date, source: source)
        }
        var pair = Sample(
            type: .bloodPressure, content: .correlation, start: date, end: date,
            source: Source(source))
        pair.detail.members = members
        try add(pair, origin: .phone)
    }

    /// Has the store warn if it keeps a larger total for the period than this cut one.
    func noteCutTotal(_ total: Quantity, of type: SampleType, at start: Date, advice: String) {
        guard job.findings.cutTotals.count < FileFindings.warningLimit else { return }
        job.findings.cutTotals.append(
            CutTotal(type: type, start: start, total: total, advice: advice))
    }

    /// The value that an app's word means. An unknown one is kept, with a warning.
    func value(of type: SampleType, named name: String) -> CategoryValue {
        let value = type.categoryValue(everydayName: name)
        guard value.isUnknown else { return value }
        if type == .sleepAnalysis {
            warnOnce(
                """
                the sleep stage “\(name.excerpt)” is unknown; it was kept, and does not count as \
                sleep
                """)
        } else {
            warnOnce("the value “\(name.excerpt)” of \(type.name) is unknown; it was kept as it is")
        }
        return value
    }

    /// The activity that an app's word means. An unknown one is kept, with a warning.
    func activity(named word: String) -> WorkoutActivity {
        let name = word.cutToNameLength
        if let known = WorkoutActivity(everydayName: name) { return known }
        warnOnce("the workout “\(name)” is unknown; it was kept under that name")
        return WorkoutActivity(named: name)
    }

    private func add(
        _ value: Double, to series: Series, from start: Date, to end: Date, summary: Summary?
    ) throws {
        var series = series
        series.isSummary = summary != nil
        let validSeries = try validated(series)
        var sample = PackedSample(
            start: start.seconds, end: end.seconds, value: value, created: summary?.made?.seconds)
        if let summary {
            var detail = SampleDetail()
            detail.figures = summary.figures
            sample.detail = try job.sink.keep(detail)
        }
        try job.packedSamples.append(sample, to: validSeries)
    }

    func validated(_ series: Series) throws -> ValidSeries {
        if let latestSeries, latestSeries.series == series {
            return latestSeries
        }
        let validSeries = try ValidSeries(series)
        latestSeries = validSeries
        return validSeries
    }

    func warnIfUnknown(_ unit: HealthUnit, of type: SampleType) {
        guard type.isKnown, !unit.isKnown else { return }
        warnOnce(
            """
            \(type.name) came in the unknown unit “\(unit)”; it was kept, and is left out of \
            totals in other units
            """)
    }

    private static func summary(ofStageTimes times: StageTimes) -> Summary {
        Summary(figures: times.figures.filter { $0.value >= 0 && $0.value < stageTimeLimit })
    }
}

extension FileFindings {
    fileprivate mutating func noteOffsetIfLatest(_ seconds: Int, at date: Date) {
        if date > offset?.date ?? .distantPast {
            offset = DatedOffset(seconds: seconds, at: date)
        }
    }
}
