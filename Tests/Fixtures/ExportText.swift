import Foundation
import HealthCore

/// A record for a made-up export.
package struct Record: Hashable, Sendable {
    package var type = "StepCount"
    package var source: String
    package var start: Date
    package var end: Date
    package var value: Double
    package var unit = "count"

    package init(_ value: Double, from start: Date, to end: Date, by source: String = "Watch") {
        self.value = value
        self.start = start
        self.end = end
        self.source = source
    }

    package init(_ value: Double, _ from: String, _ to: String, by source: String = "Watch") {
        self.init(value, from: at(from), to: at(to), by: source)
    }

    package func of(_ type: String, in unit: String) -> Record {
        var record = self
        record.type = type
        record.unit = unit
        return record
    }

    package func xml(in calendar: HealthCalendar = tokyo) -> String {
        """
        <Record type="HKQuantityTypeIdentifier\(type)" sourceName="\(source)" unit="\(unit)" \
        startDate="\(calendar.exportText(start))" endDate="\(calendar.exportText(end))" \
        value="\(value.shortestText)"/>
        """
    }
}

/// The body starts on line 4.
package func export(
    on date: String = "2024-05-10", born: String = "1990-01-01",
    in calendar: HealthCalendar = tokyo, body: String
) -> String {
    """
    <HealthData locale="en_US">
    <ExportDate value="\(calendar.exportText(at(date)))"/>
    <Me HKCharacteristicTypeIdentifierDateOfBirth="\(born)" \
    HKCharacteristicTypeIdentifierBloodType="HKBloodTypeABNegative"/>
    \(body)
    </HealthData>

    """
}

package func export(
    on date: String = "2024-05-10", born: String = "1990-01-01",
    in calendar: HealthCalendar = tokyo,
    _ records: [Record]
) -> String {
    export(
        on: date, born: born, in: calendar,
        body: records.map { $0.xml(in: calendar) }.joined(separator: "\n"))
}

/// A straight walk north at 1.25 m/s, with a point every ten seconds.
package func straightWalk(from start: Date, seconds: Int) -> [RoutePoint] {
    stride(from: 0, through: seconds, by: 10).map {
        RoutePoint(
            date: start + Double($0), latitude: 35 + Double($0) * 1.25 / 111_195.08, longitude: 139,
            altitude: 10)
    }
}

package func gpx(_ points: [RoutePoint], type: String = "walking") -> String {
    let lines = points.map {
        """
        <trkpt lat="\($0.latitude)" lon="\($0.longitude)">\
        <time>\(HealthCalendar.utc.isoText($0.date))</time></trkpt>
        """
    }
    return "<gpx><trk><type>\(type)</type><trkseg>\(lines.joined())</trkseg></trk></gpx>"
}

/// The de-duplication rules, second by second, with no method in common with the product.
/// - Parameter rank: Lower is better.
package func bruteForceSum(_ records: [Record], in span: Range<Date>, rank: (String) -> Int)
    -> Double?
{
    var total: Double?
    for record in records where record.start == record.end && span.contains(record.start) {
        total = (total ?? 0) + record.value
    }
    let lasting = records.filter {
        $0.start < $0.end && $0.start < span.upperBound && $0.end > span.lowerBound
    }
    for second in Set(
        lasting.flatMap {
            Int(max($0.start, span.lowerBound).seconds)..<Int(min($0.end, span.upperBound).seconds)
        })
    {
        let present = lasting.filter {
            ($0.start.seconds..<$0.end.seconds).contains(Double(second))
        }
        let best = present.map { rank($0.source) }.min()
        for record in present where rank(record.source) == best {
            total = (total ?? 0) + record.value / record.end.timeIntervalSince(record.start)
        }
    }
    return total
}

/// A workout for a made-up export.
package func workout(
    _ activity: String = "Running", _ from: String = "10:00", _ to: String = "10:30",
    by source: String, kilometers: Double? = nil, inside: String = ""
) -> String {
    let distance = kilometers.map { #"totalDistance="\#($0)" totalDistanceUnit="km""# } ?? ""
    return """
        <Workout workoutActivityType="HKWorkoutActivityType\(activity)" sourceName="\(source)" \
        startDate="\(tokyo.exportText(at(from)))" endDate="\(tokyo.exportText(at(to)))" \
        \(distance)>\(inside)</Workout>
        """
}
