import Foundation
import HealthCore
import ImportSupport

/// Reads the main XML of Apple Health's export.
package struct ExportReader: ~Copyable {
    /// Elements that stand directly under the root. Meeting one ends an element whose end tag is missing.
    static let topLevel: Set<String> = [
        "Record", "Workout", "Correlation", "ActivitySummary", "HealthData",
    ]
    private static let recordParts: Set<String> = [
        "MetadataEntry", "HeartRateVariabilityMetadataList", "InstantaneousBeatsPerMinute",
    ]
    private static let titles = [
        "ClinicalRecord": "clinical records", "Audiogram": "audiograms",
        "VisionPrescription": "vision prescriptions",
    ]

    package private(set) var findings = FileFindings(format: "Apple Health export")
    private var scanner: XMLScanner
    private var records: RecordReader
    private var workouts = ExportedWorkouts()
    private let sink: any ImportSink
    private let file: String

    package init(_ source: any ByteSource, named file: String, into sink: any ImportSink) {
        scanner = XMLScanner(source)
        records = RecordReader(sink: sink)
        self.sink = sink
        self.file = file
        findings.isExport = true
    }

    /// Reads to the end of the file. A `Damage` that it throws names the line.
    package mutating func readAll() throws {
        do {
            var token = try scanner.next()
            while token == .malformed { token = try scanner.next() }
            guard token == .start, scanner.name.equals("HealthData") else {
                throw Damage("it has no HealthData element")
            }
            if !scanner.isEmptyElement { while try readChild() {} }
            // Reading on to the end is what makes a zip check its checksum.
            while case let token = try scanner.next(), token != .endOfFile {
                if token == .start { throw Damage("there is more after the end of HealthData") }
            }
        } catch let damage as Damage {
            throw Damage("line \(scanner.line()): \(damage.cause)")
        }
    }

    /// Hands over what is still held back. Also good after `readAll` has failed.
    mutating func finish(routes: RouteFiles, keepsPartial: Bool) throws {
        try records.flush()
        findings.zoneCounts = workouts.zoneCounts
        findings.appendWorkouts = { [workouts, sink, file] findings in
            do { try routes.finish() } catch let damage as Damage {
                guard keepsPartial else {
                    throw HealthError(
                        .unreadableFile,
                        "\(file): the route \(damage.cause). Nothing was changed.",
                        remedy: .keepPartial)
                }
                findings.warn("\(damage.cause); its workout was kept without a route")
            }
            try workouts.append(to: sink, routes: routes, findings: &findings, file: file)
        }
        findings.zoneCounts.merge(records.zoneCounts, uniquingKeysWith: +)
        if findings.exportDate == nil { findings.offset = records.latest }
    }

    /// False at the end of the root.
    private mutating func readChild() throws -> Bool {
        let token = try scanner.next()
        guard token != .endOfFile else {
            throw Damage("it breaks off before the end of HealthData")
        }
        if scanner.rawText.count > 8, scanner.rawText.contains(0) {
            throw Damage("it is overwritten with zeros")
        }
        if token == .end { return !scanner.name.equals("HealthData") }
        if scanner.name.equals("Record") {
            if let (line, fault) = try records.read(from: &scanner, token: token, isRepeat: false) {
                findings.skipped += 1
                warn(line, "skipped a record: \(fault)")
            }
        } else if token == .malformed {
            warn(scanner.line(), "skipped a tag that is not well-formed")
        } else if scanner.name.equals("Correlation") {
            try readCorrelation()
        } else {
            take(try scanner.tree(cannotBeInside: Self.topLevel))
        }
        return true
    }

    private mutating func take(_ element: XMLTree) {
        switch element.name {
        case "ExportDate":
            guard let stamp = element["value"].flatMap({ Timestamp($0) }), let date = stamp.date,
                let offset = stamp.offset
            else {
                return warn(
                    element.line, "the export's date cannot be read, so it counts as undated")
            }
            (findings.exportDate, findings.offset) = (date, (offset, date))
        case "Me":
            for (name, text) in element.attributes {
                let characteristic = Characteristic(
                    name: String(name.trimmingPrefix(Characteristic.identifierPrefix)))
                findings.characteristics[characteristic] = characteristic.value(fromExport: text)
            }
        case "ActivitySummary": take(rings: element)
        case "Workout":
            if let fault = workouts.add(element) {
                warn(element.line, "skipped a workout: \(fault)")
            }
        case "WorkoutRoute": workouts.add(looseRoute: element)
        // These are left over from a record that was skipped.
        case _ where Self.recordParts.contains(element.name): break
        default:
            let title =
                Self.titles[element.name]
                ?? (findings.notImported.count < 50
                    ? "\(element.name.prefix(40)) elements" : "other elements")
            findings.notImported[title, default: 0] += 1
        }
    }

    private mutating func take(rings element: XMLTree) {
        guard let day = element["dateComponents"].flatMap({ Day($0) }) else {
            return warn(element.line, "skipped a day's rings: its date cannot be read")
        }
        func ring(_ name: String, in unit: HealthUnit = "kcal") -> ActivitySummary.Ring? {
            guard let value = element.number(name), let convert = unit.conversion(to: "kcal") else {
                return nil
            }
            return ActivitySummary.Ring(
                value: convert.applyAndRound(value),
                goal: convert.applyAndRound(element.number(name + "Goal") ?? 0))
        }
        var summary = ActivitySummary(day: day)
        summary.activeEnergy = ring(
            "activeEnergyBurned", in: HealthUnit(element["activeEnergyBurnedUnit"] ?? "kcal"))
        (summary.moveTime, summary.exerciseTime, summary.standHours) = (
            ring("appleMoveTime"), ring("appleExerciseTime"), ring("appleStandHours")
        )
        // A Watch that has not yet been told the time writes rings for the days around 1970-01-01.
        if day < Day(year: 1971, month: 1, day: 1) {
            findings.notImported["rings dated 1970 or before", default: 0] += 1
        } else {
            findings.rings.append(summary)
        }
    }

    private mutating func readCorrelation() throws {
        var element = scanner.tag()
        var members: [SampleReference] = []
        var isDone = scanner.isEmptyElement
        while !isDone {
            let token = try scanner.next()
            if token != .end, token != .endOfFile, scanner.name.equals("Record") {
                if let (line, fault) = try records.read(
                    from: &scanner, token: token, isRepeat: true)
                {
                    warn(line, "skipped a record in a correlation: \(fault)")
                } else if let member = records.lastReference {
                    members.append(member)
                }
            } else if token == .start, scanner.name.equals("MetadataEntry") {
                element.children.append(scanner.tag())
            } else if token == .endOfFile || Self.topLevel.contains(scanner.name.string) {
                if token != .end || !scanner.name.equals("Correlation") { scanner.pushBack() }
                isDone = true
            }
        }
        let type = SampleType(identifier: element["type"] ?? "")
        guard type.kind == .correlation,
            var sample = Sample(exported: element, type: type, content: .correlation)
        else {
            return warn(element.line, "skipped a correlation: its type or dates cannot be read")
        }
        sample.detail.members = members
        try sink.append(sample, origin: .export)
    }

    private mutating func warn(_ line: Int, _ problem: String) {
        let file = file
        findings.warn("\(file), line \(line): \(problem)")
    }
}
