import Foundation
import HealthCore
import JSONText

/// Reads Health Auto Export's sleep, whose points are single stages or whole nights.
enum AutoExportSleep {
    static func add(_ point: JSON, units: String, to entries: EntryWriter) throws {
        if let stageName = point["value"].string {
            try entries.add(
                sleep: entries.sleepStage(named: stageName),
                from: entries.moment(point[firstOf: "startDate", "start"], "startDate"),
                to: entries.moment(point[firstOf: "endDate", "end"], "endDate"),
                source: point.autoExportSource)
        } else {
            try addNight(point, units: units, to: entries)
        }
    }

    private static func addNight(_ night: JSON, units: String, to entries: EntryWriter) throws {
        let secondsPerUnit = (try? HealthUnit(units).convert(1, to: "s")) ?? Seconds.perHour
        func seconds(_ key: String) -> Double {
            ((night[key].lenientNumber ?? 0) * secondsPerUnit).rounded()
        }
        let staged = seconds("core") + seconds("deep") + seconds("rem")
        let hasTotal = night["totalSleep"].lenientNumber != nil
        let unstaged = hasTotal ? max(0, seconds("totalSleep") - staged) : seconds("asleep")
        let stageTimes: [Night.Stage: Double] = [
            .asleepCore: seconds("core"),
            .asleepDeep: seconds("deep"),
            .asleepREM: seconds("rem"),
            .asleepUnspecified: unstaged,
            .awake: seconds("awake"),
            .inBed: seconds("inBed"),
        ]

        let hasSleep = staged + unstaged != 0
        let span = hasSleep ? "sleep" : "inBed"
        let otherSpan = hasSleep ? "inBed" : "sleep"
        try entries.add(
            sleep: CategoryValue(hasSleep ? .asleepUnspecified : .inBed),
            from: entries.moment(night[firstOf: span + "Start", otherSpan + "Start"], "sleepStart"),
            to: entries.moment(night[firstOf: span + "End", otherSpan + "End"], "sleepEnd"),
            source: AutoExportImporter.source, stageTimes: stageTimes)
    }
}
