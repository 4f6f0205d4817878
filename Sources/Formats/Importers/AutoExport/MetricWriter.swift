import Foundation
import HealthCore
import ImportSupport
import JSONText

/// Makes samples of one metric's points, whether they come as JSON or as the cells of a table.
struct MetricWriter {
    /// When a point is.
    enum Timing {
        case sample(from: Date, to: Date)
        /// It is the total or the average of the period.
        case summary(from: Date, to: Date, mayBeCut: Bool)

        var start: Date {
            switch self {
            case .sample(let start, _), .summary(let start, _, _): start
            }
        }

        var end: Date {
            switch self {
            case .sample(_, let end), .summary(_, let end, _): end
            }
        }
    }

    /// What each point becomes.
    private enum Product {
        case bloodPressure, sexualActivity, event, quantity, totalAndEvent
    }

    /// The members of a point of sexual activity, and whether each says that protection was used.
    private static let protectionByKey: KeyValuePairs<String, MetadataValue?> = [
        "qty": nil, "Unspecified": nil, "Protection Used": true, "Protection Not Used": false,
    ]
    private static let eventsPerPointLimit = 100.0

    /// What the metric is.
    let type: SampleType
    /// The type of its numbers, which for a metric of events is that of their totals.
    let quantityType: SampleType
    let unit: HealthUnit
    private let source: String
    private let entries: EntryWriter
    private let product: Product
    private let scale: Double
    private let quantities: QuantityWriter

    /// - Parameter source: The name for summaries, and for samples that name none.
    init(_ type: SampleType, units: String, source: String, entries: EntryWriter) {
        self.type = type
        self.source = source
        self.entries = entries
        quantityType = type.typeOfEventTotals ?? type
        unit = HealthUnit(everyday: units, of: quantityType)
        scale = unit.everydayScale
        quantities = QuantityWriter(quantityType, unit: unit, entries: entries)
        product =
            switch type {
            case .bloodPressure: .bloodPressure
            case .sexualActivity: .sexualActivity
            case _ where type.typeOfEventTotals != nil: .totalAndEvent
            default: type.kind == .category ? .event : .quantity
            }
    }

    /// Whether points with a number can be made into samples of a type.
    static func canWrite(_ type: SampleType) -> Bool {
        type.kind == .quantity || type == .bloodPressure || type == .sleepAnalysis
            || type.typeOfEventTotals != nil || type.categoryValues.count == 1
    }

    var isTotal: Bool { quantityType.aggregation == .cumulative }

    func add(_ point: JSON, _ timing: Timing) throws {
        switch product {
        case .bloodPressure:
            try entries.addBloodPressure(
                systolic: point["systolic"], diastolic: point["diastolic"], at: timing.start,
                source: source(of: point))
        case .sexualActivity:
            try addSexualActivity(point, at: timing.start, source: source(of: point))
        case .event:
            guard try number(of: point) > 0 else { return }
            try addEvent(at: timing.start, source: source(of: point))
        case .quantity:
            try addQuantity(point, timing)
        case .totalAndEvent:
            try addQuantity(point, timing)
            try addEvent(behind: point, timing, source: source(of: point))
        }
    }

    /// False where the point must be read in full.
    func add(_ point: PlainPoint, _ timing: Timing) throws -> Bool {
        guard product == .quantity, let value = point.value else { return false }
        try addQuantity(value, extremes: point.extremes, timing) { point.source ?? source }
        return true
    }

    func quantity(of point: JSON) throws -> Quantity {
        Quantity(try number(of: point) * scale, unit)
    }

    private func source(of point: JSON) -> String { point.autoExportSource ?? source }

    private func number(of point: JSON) throws -> Double {
        try point[firstOf: "qty", "Avg", "avg"].requiredNumber("qty")
    }

    private func addQuantity(_ point: JSON, _ timing: Timing) throws {
        let extremes = QuantityWriter.Extremes(
            minimum: point[firstOf: "Min", "min"].lenientNumber,
            maximum: point[firstOf: "Max", "max"].lenientNumber)
        try addQuantity(number(of: point), extremes: extremes, timing) { source(of: point) }
    }

    private func addQuantity(
        _ number: Double, extremes: QuantityWriter.Extremes, _ timing: Timing,
        ownSource: () -> String
    ) throws {
        let value = number * scale
        switch timing {
        case .sample(let start, let end):
            try quantities.add(sample: value, from: start, to: end, source: ownSource())
        case .summary(let start, let end, let mayBeCut):
            // A summary is the phone's own figure, whichever sources had a part in it.
            try quantities.add(
                summary: value, extremes: extremes.scaled(by: scale), from: start, to: end,
                source: source, mayBeCut: mayBeCut)
        }
    }

    private func addEvent(behind point: JSON, _ timing: Timing, source: String) throws {
        let event = Sample(
            event: type, total: try quantity(of: point), period: timing.start...timing.end,
            source: Source(source))
        if let event { try entries.add(event, origin: .phone) }
    }

    private func addSexualActivity(_ point: JSON, at date: Date, source: String) throws {
        for (key, protection) in Self.protectionByKey where !point[key].isNull {
            let count = try point[key].requiredNumber(key)
            guard (0...Self.eventsPerPointLimit).contains(count) else {
                throw BadEntry(point[key], named: key, isNot: "a count of events")
            }
            var metadata = Metadata()
            metadata[HealthKitKey.protectionUsed] = protection
            for _ in 0..<Int(count.rounded()) {
                try addEvent(at: date, source: source, metadata: metadata)
            }
        }
    }

    private func addEvent(at date: Date, source: String, metadata: Metadata = [:]) throws {
        let event = Sample(
            type: type, categoryValue: 0, from: date, to: date, source: Source(source),
            metadata: metadata)
        try entries.add(event, origin: .phone)
    }
}

extension JSON {
    /// The source that a point names.
    var autoExportSource: String? {
        let names = self["source"].string ?? self["source"]["name"].string
        return names?.firstOfJoinedSources
    }
}

extension String {
    /// Health Auto Export joins the names of all sources that had a part in a point with `|`.
    var firstOfJoinedSources: String? {
        utf8.split(separator: UInt8(ascii: "|")).first.flatMap(String.init)
    }
}
