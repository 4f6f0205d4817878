import Foundation
import GenkiImport
import HealthJSON
import JSONText
import Platform

/// One of Health Auto Export's metrics.
package func metric(_ name: String, in units: String = "count", _ points: [JSON]) -> JSON {
    ["name": name, "units": units, "data": points]
}

/// A metric with a total at each moment.
package func metric(
    _ name: String, in units: String = "count", _ totals: KeyValuePairs<String, Double>,
    zone: HealthCalendar = tokyo
) -> JSON {
    metric(name, in: units, totals.map { point($0.value, at: at($0.key, in: zone), zone: zone) })
}

/// A metric with a total for each day from 1 May on.
package func daily(
    _ name: String, in units: String = "count", _ totals: [Double],
    zone: HealthCalendar = tokyo
) -> JSON {
    let points = totals.enumerated().map { point($1, at: zone.start(of: mayDay + $0), zone: zone) }
    return metric(name, in: units, points)
}

package func daily(_ steps: [Double], zone: HealthCalendar = tokyo) -> JSON {
    daily("step_count", steps, zone: zone)
}

package func point(_ value: Double, at date: Date, zone: HealthCalendar = tokyo) -> JSON {
    ["date": zone.exportText(date), "qty": value]
}

package func autoExport(_ metrics: JSON...) -> String {
    (["data": ["metrics": metrics] as JSON] as JSON).text
}

/// A payload of Health Connect Webhook.
package func healthConnect(made: Date = at("2024-05-09 12:00"), _ arrays: JSON) -> String {
    (["app_version": "1", "timestamp": made] as JSON).appending(arrays).text
}

/// One of its entries: a total, or with `app` that app's own record.
package func interval(_ span: Range<Date>, _ fields: JSON, app: String? = nil) -> JSON {
    let metadata: JSON? = app.map { ["data_origin": $0] }
    return JSON.compacted([
        "start_time": span.lowerBound, "end_time": span.upperBound, "metadata": metadata,
    ]).appending(fields)
}

extension HealthStore {
    /// Imports a payload as the server does for a token.
    @discardableResult
    package func receiving(
        _ text: String, from key: String = "Phone", aggregation: String? = nil,
        period: String? = nil
    ) async throws -> ImportReport {
        try await grant([.writeEverything], to: key)
        let file = try File.scratch(in: NSTemporaryDirectory())
        try file.write(Array(text.utf8), at: 0)
        return try await client(named: key).importFile(
            .file(file, name: "upload", aggregation: aggregation, period: period))
    }

    /// The total of each day from 1 May on.
    package func sums(_ type: SampleType = .stepCount, days count: Int) async throws -> [Double?] {
        let span = try await calendar().span(of: mayDay...mayDay + (count - 1))
        return try await statistics(of: type, by: .day, in: span).map(\.sum)
    }

    package func workouts() async throws -> [Workout] {
        try await samples(of: .workout).compactMap(\.workout)
    }
}

extension ImportReport {
    package func warns(_ words: String) -> Bool { warnings.contains { $0.contains(words) } }
}
