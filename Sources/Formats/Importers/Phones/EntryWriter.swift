import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Why one entry of a payload cannot be kept. The others still are.
struct BadEntry: Error {
    let cause: String

    init(_ cause: String) { self.cause = cause }
}

/// Puts a payload's entries in the sink, and accounts for those that are bad.
struct EntryWriter {
    /// A day on which clocks go back, with room for a flight west.
    static let longestSummary = 26.0 * 3600

    let sink: any ImportSink
    let context: FileReader.Context
    let file: String
    var findings: FileFindings
    private var said: Set<String> = []
    private var last: (series: Series, number: Int32)?

    init(sink: any ImportSink, context: FileReader.Context, file: String, findings: FileFindings) {
        self.sink = sink
        self.context = context
        self.file = file
        self.findings = findings
    }

    /// Takes each element of the array at the reader. Anything but an array is one bad entry.
    mutating func each(
        of reader: inout JSONReader, _ what: String,
        _ take: (inout EntryWriter, JSON) throws -> Void
    )
        throws
    {
        func one(_ reader: inout JSONReader) throws {
            _ = try reader.peek()
            let (line, entry) = (reader.line, try reader.value())
            if !entry.isNull { try attempt(what, line: line) { try take(&$0, entry) } }
        }
        if try reader.peek() == UInt8(ascii: "[") {
            try reader.elements(one)
        } else {
            try one(&reader)
        }
        try context.progress(reader.offset, nil)
    }

    mutating func attempt(_ what: String, line: Int, _ body: (inout EntryWriter) throws -> Void)
        throws
    {
        do { try body(&self) } catch let bad as BadEntry {
            findings.skipped += 1
            findings.warn("\(file), line \(line): skipped an entry of \(what): \(bad.cause)")
        }
    }

    /// Counts and names what Genki has no place for.
    mutating func pass(over reader: inout JSONReader, _ name: String) throws {
        guard try reader.peek() == UInt8(ascii: "[") else { return try reader.skipValue() }
        var count = 0
        try reader.elements {
            count += 1
            try $0.skipValue()
        }
        guard count > 0 else { return }
        findings.notImported[
            findings.notImported.count < 100 ? String(name.prefix(60)) : "other entries", default: 0
        ] += count
        sayOnce("“\(name.prefix(60))” was not imported, since Genki has no place for it")
    }

    mutating func sayOnce(_ remark: String) {
        if said.count <= FileFindings.warningLimit, said.insert(remark).inserted {
            findings.warn("\(file): \(remark)")
        }
    }

    mutating func warnIfUnknown(sleep stage: CategoryValue, named name: String) {
        guard stage.rawValue < 0 else { return }
        sayOnce(
            "the sleep stage “\(name.prefix(40))” is unknown; it was kept, and does not count as sleep"
        )
    }

    /// Reads a moment, and notes its offset in case this is the store's first import.
    mutating func moment(_ json: JSON, _ name: String) throws -> Date {
        guard let stamp = json.string.flatMap({ Timestamp($0) }) else {
            throw BadEntry(
                "its \(name) \(json.isNull ? "is missing" : "\(json.text.prefix(40)) is not a date")"
            )
        }
        let date = stamp.date(in: context.calendar)
        if let offset = stamp.offset, json.string?.hasSuffix("Z") == false,
            date > findings.offset?.at ?? .distantPast
        {
            findings.offset = (offset, date)
        }
        return date
    }

    /// - Parameters:
    ///   - summary: Marks a phone's own figure for the whole period, with its further figures.
    ///   - made: When that figure was made, where the payload says.
    mutating func add(
        _ type: SampleType, _ value: Double, _ unit: HealthUnit, from start: Date, to end: Date,
        source: String,
        summary: [String: Double]? = nil, made: Date? = nil
    ) throws {
        try check(unit, of: type)
        if type.aggregation == .cumulative, value < 0 { throw BadEntry("its value is negative") }
        var series = Series(
            type: type, label: unit.symbol, source: Source(source), device: nil, origin: .phone)
        series.isSummary = summary != nil && end > start
        // Of two averages with no date the later to arrive wins; of two totals, the larger.
        let created =
            !series.isSummary ? nil : made ?? (type.aggregation == .cumulative ? nil : context.now)
        try add(series, value, from: start, to: end, created: created, figures: summary ?? [:])
    }

    mutating func add(
        sleep stage: CategoryValue, from start: Date, to end: Date, source: String,
        summary: [Night.Stage: Double]? = nil
    ) throws {
        var series = Series(
            type: .sleepAnalysis, label: stage.rawValue < 0 ? stage.name : nil,
            source: Source(source), device: nil,
            origin: .phone)
        series.isSummary = summary != nil
        let figures = Dictionary(
            uniqueKeysWithValues: (summary ?? [:]).filter { $0.value > 0 && $0.value < 1e6 }.map {
                ("\($0.key)", $0.value)
            })
        try add(
            series, Double(stage.rawValue), from: start, to: end, created: nil, figures: figures)
    }

    mutating func addBloodPressure(systolic: JSON, diastolic: JSON, at date: Date, source: String)
        throws
    {
        let values = [
            (SampleType.bloodPressureSystolic, try systolic.requiredNumber("systolic")),
            (.bloodPressureDiastolic, try diastolic.requiredNumber("diastolic")),
        ]
        var pair = Sample(
            type: .bloodPressure, content: .correlation, start: date, end: date,
            source: Source(source))
        for (type, value) in values {
            try add(type, value, "mmHg", from: date, to: date, source: source)
            pair.detail.members.append(SampleReference(type: type, start: date, value: value))
        }
        try add(pair, origin: .phone)
    }

    mutating func add(_ sample: Sample, origin: Series.Origin) throws {
        if let fault = Sample.fault(
            start: sample.start.seconds, end: sample.end.seconds, value: sample.storedValue)
        {
            throw BadEntry(fault)
        }
        if let unit = sample.quantity?.unit { try check(unit, of: sample.type) }
        if sample.isSummary { try Self.checkSummary(from: sample.start, to: sample.end) }
        try sink.append(sample, origin: origin)
    }

    private mutating func add(
        _ series: Series, _ value: Double, from start: Date, to end: Date, created: Date?,
        figures: [String: Double]
    ) throws {
        if let fault = Sample.fault(start: start.seconds, end: end.seconds, value: value) {
            throw BadEntry(fault)
        }
        if series.isSummary { try Self.checkSummary(from: start, to: end) }
        if last?.series != series { last = (series, try sink.number(for: series)) }
        var sample = PackedSample(
            start: start.seconds, end: end.seconds, value: value, created: created?.seconds ?? .nan,
            series: last?.number ?? 0)
        if series.isSummary, !figures.isEmpty {
            sample.detail = try sink.keep(detail: ["figures": figures], route: 0)
        }
        try sink.append([sample])
    }

    private mutating func check(_ unit: HealthUnit, of type: SampleType) throws {
        if let fault = type.fault(inUnit: unit) { throw BadEntry(fault) }
        guard !unit.isKnown, type.isKnown else { return }
        sayOnce(
            "\(type.name) came in the unknown unit “\(unit)”; it was kept, and is left out of totals in other units"
        )
    }

    private static func checkSummary(from start: Date, to end: Date) throws {
        if end.timeIntervalSince(start) > longestSummary {
            throw BadEntry(
                "it is a total for more than a day; set the app to send days, hours or minutes")
        }
    }
}

extension String {
    /// "1.234" is over a thousand in much of the world.
    var mayHaveThousandsPoint: Bool {
        let groups = split(separator: ".", omittingEmptySubsequences: false)
        return groups.count == 2 && (1...3).contains(groups[0].count) && groups[1].count == 3
            && first != "0"
            && groups.joined().allSatisfy(\.isNumber)
    }
}

extension JSON {
    /// A number, also where it is written as text.
    var lenientNumber: Double? {
        number ?? string.flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil }
    }

    func requiredNumber(_ name: String) throws -> Double {
        guard let lenientNumber else {
            throw BadEntry(
                "its \(name) \(isNull ? "is missing" : "\(text.prefix(40)) is not a number")")
        }
        return lenientNumber
    }

    /// The first of some members that is there.
    func any(_ keys: String...) -> JSON { keys.lazy.map { self[$0] }.first { !$0.isNull } ?? .null }
}
