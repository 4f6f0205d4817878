import Foundation
import HealthCore
import ImportSupport
import JSONText

/// Reads Health Auto Export's sleep, whose points are single stages or whole nights.
enum AutoExportSleep {
    static func add(_ point: JSON, units: String, to entries: EntryWriter) throws {
        if let stageName = point["value"].string {
            try entries.add(
                sleep: entries.value(of: .sleepAnalysis, named: stageName),
                from: entries.moment(point[firstOf: "startDate", "start"], "startDate"),
                to: entries.moment(point[firstOf: "endDate", "end"], "endDate"),
                source: point.autoExportSource ?? AutoExportImporter.source)
        } else {
            try addNight(point, units: units, to: entries)
        }
    }

    /// Adds a night of which only the date of waking is known, as in a table.
    static func addNight(
        _ night: JSON, units: String, endingOn day: Day, source: String, to entries: EntryWriter
    ) throws {
        let times = stageTimes(of: night, units: units, entries: entries)
        guard !times.figures.isEmpty else { return }
        try add(
            times, from: Night.start(of: day, in: entries.calendar),
            to: Night.start(of: day + 1, in: entries.calendar), source: source, to: entries)
    }

    private static func addNight(_ night: JSON, units: String, to entries: EntryWriter) throws {
        var times = stageTimes(of: night, units: units, entries: entries)
        let span = times.asleep > 0 ? "sleep" : "inBed"
        let otherSpan = times.asleep > 0 ? "inBed" : "sleep"
        let start = try entries.moment(
            night[firstOf: span + "Start", otherSpan + "Start"], "sleepStart")
        let end = try entries.moment(night[firstOf: span + "End", otherSpan + "End"], "sleepEnd")
        let bedStart = night["inBedStart"].timestamp?.date(in: entries.calendar) ?? start
        let bedEnd = night["inBedEnd"].timestamp?.date(in: entries.calendar) ?? end
        times.bedSpan = max(bedEnd, end).timeIntervalSince(min(bedStart, start))
        try add(times, from: start, to: end, source: AutoExportImporter.source, to: entries)
    }

    private static func add(
        _ times: StageTimes, from start: Date, to end: Date, source: String, to entries: EntryWriter
    ) throws {
        let stage = CategoryValue(times.asleep > 0 ? .asleepUnspecified : .inBed)
        try entries.add(sleep: stage, from: start, to: end, source: source, stageTimes: times)
    }

    private static func stageTimes(of night: JSON, units: String, entries: EntryWriter)
        -> StageTimes
    {
        let unit = HealthUnit(everyday: units, of: .sleepAnalysis)
        let secondsPerUnit = (try? unit.convert(1, to: "s")) ?? Seconds.perHour
        func seconds(_ key: String) -> Double {
            ((night[key].lenientNumber ?? 0) * secondsPerUnit).rounded()
        }
        var times = StageTimes()
        times[.asleepCore] = seconds("core")
        times[.asleepDeep] = seconds("deep")
        times[.asleepREM] = seconds("rem")
        times[.awake] = seconds("awake")
        times[.inBed] = seconds("inBed")
        if night["totalSleep"].lenientNumber != nil {
            times[.asleepUnspecified] = seconds("totalSleep") - times.staged
        } else {
            times[.asleepUnspecified] = seconds("asleep")
        }
        // One tracker may lose the stages of a part of the night, but hardly of a third of it.
        let mayHaveTwoTrackers = night["source"].string?.contains("|") ?? true
        if mayHaveTwoTrackers, times.staged > 0, times[.asleepUnspecified] > times.staged / 2 {
            times.dropSecondTracker()
            entries.warnOnce(
                """
                where a night has stages and much sleep without, that was taken for a second \
                tracker's account of the same night, and counted once
                """)
        }
        return times
    }
}
