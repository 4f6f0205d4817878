import Foundation
import HealthCore
import ImportSupport

/// Reads the elements under the root of an export's XML.
struct ExportReader {
    /// Meeting one of these ends an element whose end tag is missing.
    static let topLevelNames: Set<String> = [
        "Record", "Workout", "Correlation", "ActivitySummary", "HealthData",
    ]
    /// Between two elements there is a line end and an indent, which are not worth looking into.
    private static var longestIndent: Int { 8 }
    /// A Watch that has not yet been told the time writes rings for the days around 1970-01-01.
    private static let firstDayOfRings = Day(year: 1971, month: 1, day: 1)
    /// About what a record in a correlation takes in memory, until the correlation is kept.
    private static let memberSize = 400

    private var records: RecordReader
    private var workouts: ExportedWorkouts
    private(set) var healthRecords: ExportedRecords
    /// Over a century of them.
    private var rings = Allowance(50_000, "days of rings")
    private var characteristics = Allowance(megabytes: 1, of: "facts about the person")
    private let job: ImportJob
    private let fileName: String

    init(fileName: String, job: ImportJob) {
        records = RecordReader(job: job)
        healthRecords = ExportedRecords(job: job)
        self.job = job
        workouts = ExportedWorkouts(pointLimit: job.options.limits.points)
        self.fileName = fileName
        job.findings.isExport = true
    }

    /// Reads to the end of the file. A `Damage` that it throws names the line.
    mutating func readAll(of source: any ByteSource) throws {
        var scanner = XMLScanner(source)
        do {
            try readRootStart(from: &scanner)
            if !scanner.isEmptyElement {
                while try readChild(from: &scanner) {}
            }
            try readAfterRoot(from: &scanner)
        } catch let damage as Damage {
            warnOfInvalidText(line: scanner.firstLineWithInvalidText)
            throw damage.at(line: scanner.line())
        }
        warnOfInvalidText(line: scanner.firstLineWithInvalidText)
    }

    /// Hands over what was held back. Also good after `readAll` has failed.
    func finish(routes: RouteFiles) {
        job.findings.zoneCounts = workouts.zoneCounts.merging(
            records.zoneCounts, uniquingKeysWith: +)
        if records.hasMetBuddhistYear {
            job.findings.warn("\(fileName): \(WrittenDate.buddhistRemark)")
        }
        if job.findings.exportDate == nil, let end = records.latestEnd {
            job.findings.offset = DatedOffset(seconds: end.offset, at: Date(seconds: end.seconds))
        }
        let writer = ExportedWorkoutWriter(
            sink: job.sink, routes: routes, fileName: fileName,
            keepsPartial: job.options.keepsPartial)
        job.findings.appendWorkouts = { [workouts] findings in
            try writer.append(workouts, findings: &findings)
        }
    }

    // MARK: - The root

    private func readRootStart(from scanner: inout XMLScanner) throws {
        var token = try scanner.next()
        while token == .malformed { token = try scanner.next() }
        guard token == .start, scanner.name.equals("HealthData") else {
            throw Damage("it has no HealthData element")
        }
    }

    /// False at the end of the root.
    private mutating func readChild(from scanner: inout XMLScanner) throws -> Bool {
        let token = try scanner.next()
        guard token != .endOfFile else {
            throw Damage("it breaks off before the end of HealthData")
        }
        if scanner.rawText.count > Self.longestIndent, scanner.rawText.contains(0) {
            throw Damage("it is overwritten with zeros")
        }
        if token == .end {
            return !scanner.name.equals("HealthData")
        }
        if scanner.name.equals("Record") {
            do {
                try records.read(from: &scanner, token: token)
            } catch let fault as any EntryFault {
                skip("a record", line: scanner.line(), because: fault)
            }
        } else if token == .malformed {
            warn("skipped a tag that is not well-formed", line: scanner.line())
        } else if scanner.name.equals("Correlation") {
            try readCorrelation(from: &scanner)
        } else if scanner.name.equals("Workout") {
            try readWorkout(from: &scanner)
        } else {
            var allowance = TreeAllowance(points: Allowance(job.options.limits.points, "points"))
            try take(scanner.exportedTree(within: &allowance))
        }
        return true
    }

    /// Reading on to the end is what makes a zip check its checksum.
    private func readAfterRoot(from scanner: inout XMLScanner) throws {
        while true {
            switch try scanner.next() {
            case .start: throw Damage("there is more after the end of HealthData")
            case .end, .malformed: continue
            case .endOfFile: return
            }
        }
    }

    // MARK: - The rarer elements

    private mutating func take(_ element: XMLTree) throws {
        switch element.name {
        case "ExportDate":
            take(exportDate: element)
        case "Me":
            try characteristics.spend(element.size)
            take(characteristics: element)
        case "ActivitySummary":
            try rings.spend()
            take(rings: element)
        case "WorkoutRoute":
            try workouts.add(looseRoute: element)
        case _ where ExportedRecords.elementNames.contains(element.name):
            do {
                try healthRecords.add(element)
            } catch let fault as any EntryFault {
                skip("a record", line: element.line, because: fault)
            }
        case "MetadataEntry", "HeartRateVariabilityMetadataList", "InstantaneousBeatsPerMinute":
            // These are left over from a record that was skipped.
            break
        default:
            job.findings.count(unknownElement: element.name)
        }
    }

    private func take(exportDate element: XMLTree) {
        guard let stamp = element.timestamp("value"), let date = stamp.date,
            let offset = stamp.offset
        else {
            warn("the export's date cannot be read, so it counts as undated", line: element.line)
            return
        }
        job.findings.exportDate = date
        job.findings.offset = DatedOffset(seconds: offset, at: date)
    }

    private func take(characteristics element: XMLTree) {
        for attribute in element.attributes {
            let name = attribute.name.trimmingPrefix(Characteristic.identifierPrefix)
            let characteristic = Characteristic(name: String(name))
            let value = characteristic.value(fromExport: attribute.value)
            job.findings.characteristics[characteristic] = value
        }
    }

    private func take(rings element: XMLTree) {
        guard let rings = ActivitySummary(exported: element) else {
            warn("skipped a day's rings: its date cannot be read", line: element.line)
            return
        }
        if rings.day < Self.firstDayOfRings {
            job.findings.notImported["rings dated 1970 or before", default: 0] += 1
        } else {
            job.findings.rings.append(rings)
        }
    }

    private mutating func readWorkout(from scanner: inout XMLScanner) throws {
        var element = scanner.tag()
        _ = try readChildren(of: &element, from: &scanner)
        job.findings.countUnknownElements(in: element)
        do {
            try workouts.add(element)
        } catch let fault as any EntryFault {
            skip("a workout", line: element.line, because: fault)
        }
    }

    private mutating func readCorrelation(from scanner: inout XMLScanner) throws {
        var element = scanner.tag()
        let members = try readChildren(of: &element, from: &scanner)
        job.findings.countUnknownElements(in: element)
        do {
            let type = SampleType(identifier: element["type"] ?? "")
            guard type.kind == .correlation else { throw BadEntry("it has no valid type") }
            var sample = try Sample(exported: element, type: type, content: .correlation)
            sample.detail.members = members
            try job.sink.append(sample, origin: .export)
        } catch let fault as any EntryFault {
            skip("a correlation", line: element.line, because: fault)
        }
    }

    /// Reads the records in a correlation or a workout as samples, and adds the rest to it.
    private mutating func readChildren(of element: inout XMLTree, from scanner: inout XMLScanner)
        throws -> [SampleReference]
    {
        guard !scanner.isEmptyElement else { return [] }
        var members: [SampleReference] = []
        var allowance = TreeAllowance(points: Allowance(job.options.limits.points, "points"))
        while true {
            let token = try scanner.next()
            let name = scanner.name.string
            if token == .endOfFile {
                throw Damage("it breaks off in the middle")
            } else if token == .end, name == element.name {
                return members
            } else if token != .end, name == "Record" {
                try allowance.bytes.spend(Self.memberSize)
                do {
                    members.append(try records.readMember(from: &scanner, token: token))
                } catch let fault as any EntryFault {
                    // It is counted where the file has it on its own.
                    let parent = element.name.lowercased()
                    warn("skipped a record in a \(parent): \(fault.cause)", line: scanner.line())
                }
            } else if name != "Record", Self.topLevelNames.contains(name) {
                scanner.pushBack()
                return members
            } else if token == .malformed {
                element.malformedLine = scanner.line()
            } else if token == .start {
                let child = try scanner.exportedTree(within: &allowance)
                element.malformedLine = element.malformedLine ?? child.malformedLine
                element.children.append(child)
            }
        }
    }

    private func skip(_ what: String, line: Int, because fault: any EntryFault) {
        job.findings.skipped += 1
        warn("skipped \(what): \(fault.cause)", line: line)
    }

    private func warn(_ problem: String, line: Int) {
        job.findings.warn("\(place(line)): \(problem)")
    }

    private func warnOfInvalidText(line: Int?) {
        guard let line else { return }
        let cause = TextDoubt.Cause.invalidBytes(encodingName: TextEncoding.utf8.name)
        job.findings.warn(TextDoubt(place: place(line), cause: cause).warning)
    }

    private func place(_ line: Int) -> String { "\(fileName), line \(line)" }
}

extension XMLScanner {
    fileprivate mutating func exportedTree(within allowance: inout TreeAllowance) throws -> XMLTree
    {
        try tree(
            within: &allowance, point: TrackPoint.init(exported:),
            cannotBeInside: ExportReader.topLevelNames)
    }
}
