import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Writes the XML of Apple's export. Routes are inline, as before iOS 13, so that one file holds everything.
package struct ExportXML {
    private let output: BufferedOutput
    private let exportDate: Date
    /// As the phone does, it writes every moment with the one offset in force at the export.
    private let calendar: HealthCalendar

    package init(output: BufferedOutput, exportDate: Date, calendar: HealthCalendar) {
        self.output = output
        self.exportDate = exportDate
        self.calendar = HealthCalendar(
            timeZone: TimeZone(secondsFromGMT: calendar.wallClock(at: exportDate).offset) ?? .gmt)
    }

    package func begin(characteristics: [Characteristic: String]) throws {
        let me = characteristics.sorted { $0.key.name < $1.key.name }.filter {
            $0.key.name.allSatisfy { $0.isASCII && $0.isLetter }
        }
        try output.write(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<HealthData locale=\"en_US\">\n")
        try output.write(element("ExportDate", [("value", calendar.exportText(exportDate))]))
        try output.write(
            element("Me", me.map { ($0.key.identifier, $0.key.exportText(of: $0.value)) }))
    }

    package func write(_ sample: Sample, route: [RoutePoint]) throws {
        switch sample.content {
        case .quantity, .category: try output.write(record(sample))
        case .correlation:
            try output.write(
                element(
                    "Correlation", [("type", sample.type.identifier)] + origin(of: sample),
                    entries(sample.metadata) + sample.members.map(record).joined()))
        case .workout(let workout):
            try output.write(workoutElement(workout, in: sample, route: route))
        }
    }

    package func end(rings: [ActivitySummary]) throws {
        for day in rings {
            let parts = [
                ("activeEnergyBurned", day.activeEnergy), ("appleMoveTime", day.moveTime),
                ("appleExerciseTime", day.exerciseTime), ("appleStandHours", day.standHours),
            ]
            let figures = parts.flatMap {
                [($0, $1?.value.shortestText), ($0 + "Goal", $1?.goal.shortestText)]
            }
            try output.write(
                element(
                    "ActivitySummary",
                    [("dateComponents", day.day.description), ("activeEnergyBurnedUnit", "kcal")]
                        + figures))
        }
        try output.write("</HealthData>\n")
    }

    private func record(_ sample: Sample) -> String {
        let value =
            sample.quantity?.value.shortestText ?? sample.category.map(sample.type.exportName)
        var metadata = sample.metadata
        if sample.isSummary {
            metadata[MetadataKey.summary] = .text(sample.detail.figures.json.text)
        }
        let beats = sample.heartbeats.map { beat in
            let hundredths = Int(
                (calendar.wallClock(at: sample.start + beat.offset).seconds * 100).rounded())
            let clock = [hundredths / 360_000, hundredths / 6000 % 60, hundredths / 100 % 60].map {
                $0.padded(to: 2)
            }
            .joined(separator: ":")
            return element(
                "InstantaneousBeatsPerMinute",
                [
                    ("bpm", beat.beatsPerMinute.shortestText),
                    ("time", "\(clock).\((hundredths % 100).padded(to: 2))"),
                ])
        }
        return element(
            "Record",
            [("type", sample.type.identifier), ("unit", sample.quantity?.unit.symbol)]
                + origin(of: sample) + [
                    ("value", value)
                ],
            entries(metadata)
                + (beats.isEmpty
                    ? "" : element("HeartRateVariabilityMetadataList", [], beats.joined())))
    }

    private func workoutElement(_ workout: Workout, in sample: Sample, route: [RoutePoint])
        -> String
    {
        func measure(_ name: String, _ value: Double?, _ unit: String) -> [(String, String?)] {
            value.map { [(name, $0.shortestText), (name + "Unit", unit)] } ?? []
        }
        let span: [(String, String?)] = [
            ("startDate", calendar.exportText(sample.start)),
            ("endDate", calendar.exportText(sample.end)),
        ]
        var children = entries(sample.metadata)
        for event in workout.events {
            let attributes = [
                ("type", "HKWorkoutEventType" + event.kind.uppercasingFirst),
                ("date", calendar.exportText(event.date)),
            ]
            children += element(
                "WorkoutEvent",
                attributes + measure("duration", event.duration > 0 ? event.duration : nil, "s"),
                entries(event.metadata))
        }
        for figures in workout.statistics {
            let numbers = [
                ("sum", figures.sum), ("average", figures.average), ("minimum", figures.minimum),
                ("maximum", figures.maximum),
            ].map { ($0, $1?.shortestText) }
            children += element(
                "WorkoutStatistics",
                [("type", figures.type.identifier), ("unit", figures.unit.symbol)] + span + numbers)
        }
        for segment in route.segments {
            children += element(
                "WorkoutRoute", [("sourceName", sample.source.name)] + span,
                segment.map(location).joined())
        }
        let totals =
            measure("duration", sample.duration / 60, "min")
            + measure("totalDistance", workout.distance?.value(in: .kilometer), "km")
            + measure("totalEnergyBurned", workout.energy?.value(in: .kilocalorie), "kcal")
        return element(
            "Workout",
            [("workoutActivityType", workout.activity.exportName)] + totals + origin(of: sample),
            children)
    }

    private func location(_ point: RoutePoint) -> String {
        let numbers = [
            ("latitude", point.latitude), ("longitude", point.longitude),
            ("altitude", point.altitude),
            ("horizontalAccuracy", point.horizontalAccuracy),
            ("verticalAccuracy", point.verticalAccuracy), ("course", point.course),
            ("speed", point.speed),
        ]
        return element(
            "Location",
            [("date", calendar.exportText(point.date))] + numbers.map { ($0, $1?.shortestText) })
    }

    private func origin(of sample: Sample) -> [(String, String?)] {
        let device = sample.device.map {
            "<<HKDevice: 0x0>"
                + $0.json.members.map { ", \($0.key):\($0.value.string ?? "")" }.joined() + ">"
        }
        return [
            ("sourceName", sample.source.name), ("sourceVersion", sample.source.version),
            ("device", device),
            ("creationDate", sample.created.map { calendar.exportText($0.wholeSecond) }),
            ("startDate", calendar.exportText(sample.start)),
            ("endDate", calendar.exportText(sample.end)),
        ]
    }

    private func entries(_ metadata: Metadata) -> String {
        metadata.sorted { $0.key < $1.key }.map {
            element("MetadataEntry", [("key", $0.key), ("value", $0.value.description)])
        }.joined()
    }
}

/// An element on lines of its own. Attributes with no value are left out.
func element(_ name: String, _ attributes: [(String, String?)], _ children: String = "") -> String {
    var text = "<" + name
    for case (let key, let value?) in attributes { text += " \(key)=\"\(value.escapedForXML)\"" }
    return text + (children.isEmpty ? "/>\n" : ">\n\(children)</\(name)>\n")
}

extension String {
    /// XML cannot hold most control characters at all, so those are dropped.
    fileprivate var escapedForXML: String {
        guard utf8.contains(where: { $0 < 0x20 || $0 == 0xEF || "&<>\"".utf8.contains($0) }) else {
            return self
        }
        return unicodeScalars.map { scalar -> String in
            switch scalar {
            case "&": "&amp;"
            case "<": "&lt;"
            case ">": "&gt;"
            case "\"": "&quot;"
            case "\t", "\n", "\r": "&#\(scalar.value);"
            case ..<" ", "\u{FFFE}", "\u{FFFF}": ""
            default: String(scalar)
            }
        }.joined()
    }
}
