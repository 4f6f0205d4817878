import Foundation
import HealthCore
import Insights
import JSONText

extension Double {
    private static let significantDigits = 6.0

    /// Without the digits that only rounding made.
    package var tidy: Double {
        guard isNormal else { return self }
        let decimals = Swift.max(0, Self.significantDigits - 1 - log10(abs(self)).rounded(.down))
        let scale = pow(10, decimals)
        return scale.isFinite ? (self * scale).rounded() / scale : 0
    }
}

extension ClosedRange<Double> {
    var json: JSON { [lowerBound.tidy, upperBound.tidy].json }
}

extension ClosedRange<Day> {
    var json: JSON { ["from": lowerBound, "to": upperBound] }
}

extension DailyMeasure: JSONRepresentable {
    package var json: JSON { ["measure": name, "title": title, "unit": unit.symbol] }
}

extension Estimate: JSONRepresentable {
    package var json: JSON {
        [
            "size": size.tidy, "interval": (size - margin...size + margin).json,
            "finding": !couldBeChance,
        ]
    }
}

extension DailySeries.Point: JSONRepresentable {
    package var json: JSON { ["date": day, "value": value.tidy] }
}

extension DailySeries {
    var meanJSON: JSON { ["average": mean?.tidy, "days": count] }
}

extension DayFigure: JSONRepresentable {
    package var json: JSON {
        measure.json.appending([
            "date": day, "value": value.tidy, "usual": usual?.bounds.json,
            "unusual": unusualSide != nil, "finished": isFinished,
        ])
    }
}

extension Trend.Change: JSONRepresentable {
    package var json: JSON {
        [
            "date": day, "before": before.tidy, "after": after.tidy,
            "interval": estimate.json["interval"], "daysBefore": daysBefore, "daysAfter": daysAfter,
        ]
    }
}

extension YearOnYear: JSONRepresentable {
    package var json: JSON {
        current.meanJSON.appending(["yearBefore": earlier.meanJSON, "difference": estimate])
    }
}

extension Regularity: JSONRepresentable {
    package var json: JSON {
        [
            "typical": typical.tidy, "spread": spread.tidy, "weekendShift": weekendShift?.tidy,
            "unit": DailyMeasure.bedtime.unit.symbol,
        ]
    }
}
