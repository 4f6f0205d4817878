import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Writes the XML of Apple's export.
///
/// Routes are inline, as before iOS 13, so that one file holds everything.
package struct ExportXML {
    private let output: BufferedOutput
    private let exportDate: Date
    /// As the phone does, it writes every moment with the one offset in force at the export.
    private let calendar: HealthCalendar

    private let records: RecordElements

    /// - Parameter files: Takes ECGs and providers' resources, where the XML will be in a zip.
    package init(
        output: BufferedOutput, files: SideFiles?, exportDate: Date, calendar: HealthCalendar
    ) {
        self.output = output
        self.exportDate = exportDate
        let offset = calendar.wallClock(at: exportDate).offset
        self.calendar = HealthCalendar(timeZone: TimeZone(secondsFromGMT: offset) ?? .gmt)
        records = RecordElements(files: files, calendar: self.calendar)
    }

    package func begin(characteristics: [Characteristic: String]) throws {
        var date = XMLMarkup("ExportDate")
        date.set("value", calendar.exportText(exportDate))
        var me = XMLMarkup("Me")
        for (characteristic, value) in characteristics.sorted(by: { $0.key.name < $1.key.name }) {
            // An imported file may have given it a name that no attribute can have.
            guard characteristic.name.allSatisfy({ $0.isASCII && $0.isLetter }) else { continue }
            me.set(characteristic.identifier, characteristic.exportText(of: value))
        }
        try output.write(XMLMarkup.declaration + "<HealthData locale=\"en_US\">\n")
        try output.write(date.text + me.text)
    }

    /// For what ``lines(of:route:)`` gives.
    package func lineWriter() -> LineWriter {
        LineWriter(in: calendar, style: .export, emit: output.write(bytes:))
    }

    package func lines(of sample: Sample, route: [RoutePoint]) throws -> LineTemplate {
        let element =
            switch sample.content {
            case .quantity, .category: record(sample)
            case .correlation: correlation(sample)
            case .workout(let workout): self.workout(workout, of: sample, route: route)
            case .record(.audiogram(let audiogram)): self.audiogram(audiogram, of: sample)
            case .record: try records.element(for: sample)
            }
        return element.lines
    }

    package func end(rings: [ActivitySummary]) throws {
        for day in rings {
            var element = XMLMarkup("ActivitySummary")
            element.set("dateComponents", day.day.description)
            element.set("activeEnergyBurnedUnit", "kcal")
            element.set("activeEnergyBurned", ring: day.activeEnergy)
            element.set("appleMoveTime", ring: day.moveTime)
            element.set("appleExerciseTime", ring: day.exerciseTime)
            element.set("appleStandHours", ring: day.standHours)
            try output.write(element.text)
        }
        try output.write("</HealthData>\n")
    }

    // MARK: - Records

    private func record(_ sample: Sample) -> XMLMarkup {
        var element = XMLMarkup("Record")
        element.set("type", sample.type.identifier)
        element.set("unit", sample.quantity?.unit.symbol)
        setSourceAndDates(of: sample, in: &element)
        if let category = sample.category {
            element.set("value", sample.type.exportName(of: category))
        } else {
            element.set("value", sample.quantity?.value.shortestText, as: .value)
        }
        element.append(sample.exportedMetadata)
        if !sample.heartbeats.isEmpty {
            element.append(heartbeatList(of: sample))
        }
        return element
    }

    private func heartbeatList(of sample: Sample) -> XMLMarkup {
        var list = XMLMarkup("HeartRateVariabilityMetadataList")
        for beat in sample.heartbeats {
            var element = XMLMarkup("InstantaneousBeatsPerMinute")
            element.set("bpm", number: beat.beatsPerMinute)
            element.set("time", clockText(sample.start + beat.offset))
            list.append(element)
        }
        return list
    }

    /// Such as `07:20:37.80`.
    private func clockText(_ date: Date) -> String {
        let hundredthsOfDay = Int((calendar.wallClock(at: date).seconds * 100).rounded())
        let (secondsOfDay, hundredths) = hundredthsOfDay.quotientAndRemainder(dividingBy: 100)
        let (minutesOfDay, second) = secondsOfDay.quotientAndRemainder(dividingBy: 60)
        let (hour, minute) = minutesOfDay.quotientAndRemainder(dividingBy: 60)
        let clock = [hour, minute, second].map { $0.padded(to: 2) }.joined(separator: ":")
        return "\(clock).\(hundredths.padded(to: 2))"
    }

    private func correlation(_ sample: Sample) -> XMLMarkup {
        var element = XMLMarkup("Correlation")
        element.set("type", sample.type.identifier)
        setSourceAndDates(of: sample, in: &element)
        element.append(sample.metadata)
        for member in sample.members {
            element.append(record(member))
        }
        return element
    }

    private func audiogram(_ audiogram: Audiogram, of sample: Sample) -> XMLMarkup {
        var element = XMLMarkup("Audiogram")
        element.set("type", sample.type.identifier)
        setSourceAndDates(of: sample, in: &element)
        element.append(sample.exportedMetadata)
        RecordElements.appendPoints(of: audiogram, to: &element)
        return element
    }

    // MARK: - Workouts

    private func workout(_ workout: Workout, of sample: Sample, route: [RoutePoint]) -> XMLMarkup {
        var element = XMLMarkup("Workout")
        element.set("workoutActivityType", workout.activity.exportName)
        element.set("duration", sample.duration / Seconds.perMinute, unit: "min")
        element.set("totalDistance", workout.distance?.value(in: .kilometer), unit: "km")
        element.set("totalEnergyBurned", workout.energy?.value(in: .kilocalorie), unit: "kcal")
        setSourceAndDates(of: sample, in: &element)
        element.append(sample.exportedMetadata)
        appendFacts(of: workout, from: sample.start, to: sample.end, to: &element)
        for part in workout.parts {
            element.append(workoutPart(part))
        }
        for segment in route.segments {
            element.append(workoutRoute(segment, of: sample))
        }
        return element
    }

    private func workoutPart(_ part: Workout.Part) -> XMLMarkup {
        var element = XMLMarkup("WorkoutActivity")
        setSpan(from: part.start, to: part.end, in: &element)
        element.set("duration", part.facts.duration, unit: "s")
        appendFacts(of: part.facts, from: part.start, to: part.end, to: &element)
        element.append(part.metadata)
        return element
    }

    private func appendFacts(
        of workout: Workout, from start: Date, to end: Date, to element: inout XMLMarkup
    ) {
        for event in workout.events {
            element.append(workoutEvent(event))
        }
        for figures in workout.statistics {
            element.append(workoutStatistics(figures, from: start, to: end))
        }
        for group in workout.zoneGroups {
            element.append(workoutZones(group))
        }
    }

    private func workoutZones(_ group: Workout.ZoneGroup) -> XMLMarkup {
        var element = XMLMarkup("WorkoutZoneGroup")
        element.set("type", group.type.identifier)
        element.set("source", group.source)
        element.set("unit", group.unit.symbol)
        for zone in group.zones {
            var child = XMLMarkup("WorkoutZone")
            child.set("minimum", number: zone.minimum)
            child.set("maximum", number: zone.maximum)
            child.set("duration", zone.duration, unit: "s")
            element.append(child)
        }
        return element
    }

    private func workoutEvent(_ event: Workout.Event) -> XMLMarkup {
        var element = XMLMarkup("WorkoutEvent")
        element.set("type", "HKWorkoutEventType" + event.kind.uppercasingFirst)
        element.set("date", calendar.exportText(event.date))
        if event.duration > 0 {
            element.set("duration", event.duration, unit: "s")
        }
        element.append(event.metadata)
        return element
    }

    private func workoutStatistics(_ figures: Workout.Figures, from start: Date, to end: Date)
        -> XMLMarkup
    {
        var element = XMLMarkup("WorkoutStatistics")
        element.set("type", figures.type.identifier)
        element.set("unit", figures.unit.symbol)
        setSpan(from: start, to: end, in: &element)
        element.set("sum", number: figures.sum)
        element.set("average", number: figures.average)
        element.set("minimum", number: figures.minimum)
        element.set("maximum", number: figures.maximum)
        return element
    }

    private func workoutRoute(_ points: ArraySlice<RoutePoint>, of sample: Sample) -> XMLMarkup {
        var element = XMLMarkup("WorkoutRoute")
        element.set("sourceName", sample.source.name)
        setSpan(from: sample.start, to: sample.end, in: &element)
        var moments = MomentWriter(in: calendar, style: .export)
        for point in points {
            element.append(location(point, moments: &moments))
        }
        return element
    }

    private func location(_ point: RoutePoint, moments: inout MomentWriter) -> XMLMarkup {
        var element = XMLMarkup("Location")
        element.set("date") { moments.write(point.date.seconds, to: &$0.bytes) }
        element.set("latitude", number: point.latitude)
        element.set("longitude", number: point.longitude)
        element.set("altitude", number: point.altitude)
        element.set("horizontalAccuracy", number: point.horizontalAccuracy)
        element.set("verticalAccuracy", number: point.verticalAccuracy)
        element.set("course", number: point.course)
        element.set("speed", number: point.speed)
        return element
    }

    // MARK: - What all samples have

    private func setSourceAndDates(of sample: Sample, in element: inout XMLMarkup) {
        element.set("sourceName", sample.source.name)
        element.set("sourceVersion", sample.source.version)
        element.set("device", sample.device?.exportText)
        if let created = sample.created {
            let text = calendar.exportText(created.wholeSecond)
            element.set("creationDate", text, as: .createdToTheSecond)
        }
        setSpan(from: sample.start, to: sample.end, in: &element)
    }

    private func setSpan(from start: Date, to end: Date, in element: inout XMLMarkup) {
        element.set("startDate", calendar.exportText(start), as: .start)
        element.set("endDate", calendar.exportText(end), as: .end)
    }
}

extension XMLMarkup {
    fileprivate mutating func set(_ key: String, _ value: Double?, unit: String) {
        guard let value else { return }
        set(key, number: value)
        set(key + "Unit", unit)
    }

    fileprivate mutating func set(_ key: String, ring: ActivitySummary.Ring?) {
        set(key, number: ring?.value)
        set(key + "Goal", number: ring?.goal)
    }

    fileprivate mutating func append(_ metadata: Metadata) {
        for (key, value) in metadata.sorted(by: { $0.key < $1.key }) {
            var entry = XMLMarkup("MetadataEntry")
            entry.set("key", key)
            entry.set("value", value.description)
            append(entry)
        }
    }
}

extension Sample {
    /// With what the format has no other place for.
    fileprivate var exportedMetadata: Metadata {
        var metadata = metadata
        if isSummary { metadata[MetadataKey.summary] = .text(detail.figures.json.text) }
        metadata[MetadataKey.delivery] = detail.delivery.json.map { .text($0.text) }
        return metadata
    }
}

extension Device {
    /// The phone writes the object's address in its memory first.
    fileprivate var exportText: String {
        let fields = json.members.map { ", \($0.key):\($0.value.string ?? "")" }
        return "<<HKDevice: 0x0>\(fields.joined())>"
    }
}
