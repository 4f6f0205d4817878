import Foundation
import HealthCore
import Wording

/// Results in one unit, which may therefore share an axis.
package struct ResultSeries: Sendable {
    package struct Point: Sendable {
        package let date: Date
        package let value: Double
        /// The lab's range for this result.
        package let low: Double?
        package let high: Double?
    }

    /// UCUM's spellings of units that HealthKit spells otherwise.
    private static let symbols = [
        "Cel": "degC", "°C": "degC", "[degF]": "degF", "°F": "degF", "mm[Hg]": "mmHg",
        "[lb_av]": "lb", "[oz_av]": "oz", "[in_i]": "in", "[ft_i]": "ft",
    ]

    package let name: String
    /// Oldest first.
    package private(set) var points: [Point] = []
    /// Whether some of them came in another unit.
    package private(set) var hasConvertedPoints = false
    /// What tells one component from another.
    private let subject: String
    /// The result whose unit the series has.
    private let model: ClinicalResult

    package var unit: String { model.unitLabel ?? "" }

    /// Puts a result before the others of the first series that can take it, or starts another.
    /// One that is only a limit, such as "<5", has no place on an axis.
    static func add(_ part: ClinicalRecord.Component, at date: Date, to all: inout [ResultSeries]) {
        let result = part.result
        guard result.value != nil, result.comparator == nil else { return }
        let subject = part.code ?? part.name
        for index in all.indices where all[index].subject == subject {
            guard let conversion = all[index].conversion(from: result) else { continue }
            return all[index].prepend(result, at: date, by: conversion)
        }
        var series = ResultSeries(name: part.name, subject: subject, model: result)
        series.prepend(result, at: date, by: .identity)
        all.append(series)
    }

    private mutating func prepend(
        _ result: ClinicalResult, at date: Date, by conversion: UnitConversion
    ) {
        guard let value = result.value else { return }
        let point = Point(
            date: date, value: conversion.applyAndRound(value),
            low: result.low.map(conversion.applyAndRound),
            high: result.high.map(conversion.applyAndRound))
        points.insert(point, at: 0)
        if point.value != value { hasConvertedPoints = true }
    }

    /// Nil where that would take more than arithmetic, as from mg/dL to mmol/L.
    private func conversion(from result: ClinicalResult) -> UnitConversion? {
        let own = Self.symbol(of: model)
        let other = Self.symbol(of: result)
        if own == other { return .identity }
        guard HealthUnit(own).isKnown, HealthUnit(other).isKnown else { return nil }
        return HealthUnit(other).conversion(to: HealthUnit(own))
    }

    private static func symbol(of result: ClinicalResult) -> String {
        let written = result.unitCode ?? result.unit ?? ""
        // Only the litre may have either case: G/L and g/L are different units.
        let symbol = symbols[written] ?? written
        return symbol.contains("/") && symbol.hasSuffix("l") && !symbol.hasSuffix("mol")
            ? symbol.dropLast() + "L" : symbol
    }
}
