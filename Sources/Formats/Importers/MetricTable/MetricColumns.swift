import Foundation
import HealthCore
import ImportSupport

/// The header of a table with a period in each row and a metric in each column.
struct MetricColumns: TableColumns {
    /// A metric's columns: one, or one for each part, such as the lowest and the highest reading.
    struct Metric {
        let name: String
        let unit: String
        let type: SampleType?
        /// The place of each cell, by the key that it has in a point of Health Auto Export's JSON.
        var places: [String: Int] = [:]
    }

    let startColumn: Int
    /// QS Access gives each row an end.
    let endColumn: Int?
    private(set) var metrics: [Metric] = []

    var hasTotals: Bool { metrics.contains { $0.type?.aggregation == .cumulative } }
    var numberColumns: [Int] { metrics.filter { $0.type != nil }.flatMap(\.places.values) }
    var dateColumns: [Int] { [startColumn, endColumn].compactMap(\.self) }

    init?(header cells: [String]) {
        // Its title may be in any language, but then it is the first.
        startColumn = cells.place(ofFirst: "Date/Time", "Date", "Start") ?? 0
        endColumn = cells.place(ofFirst: "Finish", "End")
        guard cells.count > 1, Heading(cells[startColumn])?.type == nil else { return nil }
        for (place, cell) in cells.enumerated() where !dateColumns.contains(place) {
            add(Heading(cell), titled: cell, at: place)
        }
        guard metrics.contains(where: { $0.type != nil }) else { return nil }
    }

    private mutating func add(_ heading: Heading?, titled title: String, at place: Int) {
        guard let heading, let type = heading.type, let key = heading.key else {
            let name = title.trimmingCharacters(in: .whitespaces)
            metrics.append(Metric(name: name, unit: "", type: nil, places: ["qty": place]))
            return
        }
        if let index = metrics.firstIndex(where: { $0.type == type && $0.places[key] == nil }) {
            metrics[index].places[key] = place
        } else {
            metrics.append(
                Metric(name: heading.name, unit: heading.unit, type: type, places: [key: place]))
        }
    }
}

/// `Name (unit)`, `Name [Part] (unit)` or `Name (Part) (unit)`.
private struct Heading {
    /// How the folded words for parts begin, in the languages in which tables have been seen.
    private static let partWords: KeyValuePairs<String, [String]> = [
        "Min": ["min", "mín", "最小"],
        "Max": ["max", "máx", "最大"],
        "Avg": ["avg", "average", "durchschn", "prom", "média", "gem", "平均"],
        "systolic": ["systol", "sistól", "収縮期", "收缩"],
        "diastolic": ["diastol", "diastól", "拡張期", "舒张"],
        "totalSleep": ["total"],
        "Unspecified": ["unspecified"],
        "Protection Used": ["protectionused"],
        "Protection Not Used": ["protectionnotused"],
    ]
    private static let stageKeys: [Night.Stage: String] = [
        .asleepUnspecified: "asleep", .asleepCore: "core", .asleepDeep: "deep", .asleepREM: "rem",
        .awake: "awake", .inBed: "inBed",
    ]

    let name: String
    let unit: String
    private let part: String?

    init?(_ cell: String) {
        var text = Substring(cell.replacing("（", with: "(").replacing("）", with: ")"))
        guard let unit = text.removeLastBrackets() else { return nil }
        self.unit = unit
        part = text.removeLastBrackets()
        name = text.trimmingCharacters(in: .whitespaces)
    }

    var type: SampleType? {
        SampleType(otherAppsName: name).flatMap { MetricWriter.canWrite($0) ? $0 : nil }
    }

    /// Nil for a part that is not known.
    var key: String? {
        guard let part else { return type == .sleepAnalysis ? "asleep" : "qty" }
        if type == .sleepAnalysis,
            let stage = Night.Stage(
                rawValue: SampleType.sleepAnalysis.categoryValue(everydayName: part).rawValue)
        {
            return Self.stageKeys[stage]
        }
        return Self.partWords.first { $0.value.contains(where: part.folded.hasPrefix) }?.key
    }
}

extension Substring {
    /// Takes off the brackets at the end, and gives what is in them. That may have brackets of its
    /// own, as `ml/(kg·min)` has.
    fileprivate mutating func removeLastBrackets() -> String? {
        guard let end = lastIndex(where: { !$0.isWhitespace }), ")]".contains(self[end]) else {
            return nil
        }
        var depth = 0
        for index in self[...end].indices.reversed() {
            if ")]".contains(self[index]) { depth += 1 }
            if "([".contains(self[index]) { depth -= 1 }
            guard depth == 0 else { continue }
            let inside = self[index..<end].dropFirst()
            self = self[..<index]
            return String(inside)
        }
        return nil
    }
}
