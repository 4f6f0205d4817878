import Foundation
import HealthCore

// The values that an export's elements and attributes stand for.

extension Source {
    /// The name of a source that the export does not name.
    static let unknownName = "Unknown"
}

extension Device {
    /// Reads `<<HKDevice: 0x…>, name:iPhone, model:iPhone, hardware:iPhone14,2>`, with or without
    /// its first part. Any other text is taken for a name.
    init?(exported text: String) {
        guard !text.isEmpty else { return nil }
        self.init()
        let separator = ", "
        let list = text.hasSuffix(">") ? String(text.dropLast()) : text
        let fields = Self.fields
        var latestField: WritableKeyPath<Device, String?>?
        for part in list.components(separatedBy: separator) {
            if let field = fields.first(where: { part.hasPrefix($0.key + ":") }) {
                self[keyPath: field.path] = String(part.dropFirst(field.key.count + 1))
                latestField = field.path
            } else if part.hasPrefix("creation date:") {
                latestField = nil
            } else if let latestField {
                // The value had the separator in it.
                self[keyPath: latestField]? += separator + part
            }
        }
        let hasNoFields = self == Device()
        if hasNoFields {
            guard !text.hasPrefix("<<HKDevice") else { return nil }
            name = text
        }
    }
}

extension Sample {
    /// A sample with the dates, source, device and metadata of an element.
    init(exported element: XMLTree, type: SampleType, content: Content) throws {
        guard let start = element.date("startDate"), let end = element.date("endDate") else {
            throw BadEntry("its dates cannot be read")
        }
        let sourceName = element["sourceName"] ?? element["source"] ?? Source.unknownName
        self.init(
            type: type, content: content, start: start, end: end,
            source: Source(sourceName, version: element["sourceVersion"]),
            device: element["device"].flatMap(Device.init(exported:)), metadata: element.metadata,
            created: element.date("creationDate"))
        detail.delivery = metadata.removeDelivery()
    }
}

extension ActivitySummary {
    /// Nil where its date cannot be read.
    init?(exported element: XMLTree) {
        guard let day = element.timestamp("dateComponents")?.day else { return nil }
        self.init(day: day)
        let energyUnit = HealthUnit(element["activeEnergyBurnedUnit"] ?? "kcal")
        if let toKilocalories = energyUnit.conversion(to: "kcal") {
            activeEnergy = element.ring("activeEnergyBurned", conversion: toKilocalories)
        }
        moveTime = element.ring("appleMoveTime")
        exerciseTime = element.ring("appleExerciseTime")
        standHours = element.ring("appleStandHours")
    }
}

extension Workout {
    /// Before iOS 16 the totals are attributes; since then they are among the statistics.
    init(exported element: XMLTree) throws {
        guard let name = element["workoutActivityType"], !name.isEmpty else {
            throw BadEntry("it has no activity")
        }
        if let number = Int(name) {
            self.init(WorkoutActivity(rawValue: number))
        } else {
            self.init(WorkoutActivity(named: name))
        }
        readFacts(of: element)
        parts = element.children(named: "WorkoutActivity").compactMap(Part.init(exported:))

        let partFigures = element.children(named: "WorkoutActivity").flatMap(\.workoutFigures)
        let meters =
            element.measure("totalDistance", in: "m")
            ?? total(in: "m", orOf: partFigures) { $0.name.hasPrefix("distance") }
        let kilocalories =
            element.measure("totalEnergyBurned", in: "kcal")
            ?? total(in: "kcal", orOf: partFigures) { $0 == .activeEnergyBurned }
        distance = meters.map { Amount($0, .meter) }
        energy = kilocalories.map { Amount($0, .kilocalorie) }
    }

    /// What a workout and its parts both have.
    fileprivate mutating func readFacts(of element: XMLTree) {
        duration = element.measure("duration", in: "s")
        events = element.children(named: "WorkoutEvent").compactMap(Event.init(exported:))
        statistics = element.workoutFigures
        zoneGroups = element.children(named: "WorkoutZoneGroup").map(ZoneGroup.init(exported:))
    }

    /// The parts repeat the whole's figures, so they count only where it has none.
    private func total(
        in unit: HealthUnit, orOf partFigures: [Figures], where isWanted: (SampleType) -> Bool
    ) -> Double? {
        var wanted = statistics.filter { isWanted($0.type) }
        if wanted.isEmpty {
            wanted = partFigures.filter { isWanted($0.type) }
        }
        let sums = wanted.compactMap { figures -> Double? in
            guard let sum = figures.sum else { return nil }
            return try? figures.unit.convert(sum, to: unit)
        }
        return sums.total
    }
}

extension Workout.Part {
    fileprivate init?(exported element: XMLTree) {
        guard let start = element.date("startDate") else { return nil }
        // An export does not say what was done in a part.
        var facts = Workout(.other)
        facts.readFacts(of: element)
        self.init(
            from: start, to: element.date("endDate") ?? start, facts: facts,
            metadata: element.metadata)
    }
}

extension Workout.ZoneGroup {
    fileprivate init(exported element: XMLTree) {
        let zones = element.children(named: "WorkoutZone").map { zone in
            Workout.Zone(
                minimum: zone.number("minimum"), maximum: zone.number("maximum"),
                duration: zone.measure("duration", in: "s") ?? 0)
        }
        self.init(
            type: SampleType(identifier: element["type"] ?? ""),
            unit: HealthUnit(element["unit"] ?? "count"), source: element["source"], zones: zones)
    }
}

extension Workout.Event {
    fileprivate init?(exported element: XMLTree) {
        guard let date = element.date("date") else { return nil }
        let kind = String((element["type"] ?? "").trimmingPrefix("HKWorkoutEventType"))
        self.init(
            kind.lowercasingFirst, at: date, duration: element.measure("duration", in: "s") ?? 0,
            metadata: element.metadata)
    }
}

extension Workout.Figures {
    fileprivate init?(exported element: XMLTree) {
        guard let type = element["type"] else { return nil }
        self.init(
            SampleType(identifier: type), unit: HealthUnit(element["unit"] ?? "count"),
            sum: element.number("sum"), average: element.number("average"),
            minimum: element.number("minimum"), maximum: element.number("maximum"))
    }
}

extension TrackPoint {
    init?(exported element: XMLTree) {
        guard element.name == "Location" else { return nil }
        self.init(routePoint: RoutePoint(exported: element))
    }
}

extension RoutePoint {
    fileprivate init?(exported element: XMLTree) {
        guard let date = element.date("date"), let latitude = element.number("latitude"),
            let longitude = element.number("longitude")
        else { return nil }
        self.init(date: date, latitude: latitude, longitude: longitude)
        altitude = element.number("altitude")
        speed = element.number("speed")?.unlessNegative
        course = element.number("course")?.unlessNegative
        horizontalAccuracy = element.number("horizontalAccuracy")?.unlessNegative
        verticalAccuracy = element.number("verticalAccuracy")?.unlessNegative
        guard isValid else { return nil }
    }
}

extension XMLTree {
    fileprivate var metadata: Metadata {
        var metadata = Metadata()
        for entry in children(named: "MetadataEntry") {
            metadata[entry["key"] ?? ""] = .text(entry["value"] ?? "")
        }
        return metadata
    }

    fileprivate var workoutFigures: [Workout.Figures] {
        children(named: "WorkoutStatistics").compactMap(Workout.Figures.init(exported:))
    }

    /// An attribute whose unit is in the attribute of the same name with "Unit" after it.
    fileprivate func measure(_ name: String, in unit: HealthUnit) -> Double? {
        guard let value = number(name), let symbol = self[name + "Unit"] else { return nil }
        return try? HealthUnit(symbol).convert(value, to: unit)
    }

    /// An attribute whose goal is in the attribute of the same name with "Goal" after it.
    fileprivate func ring(_ name: String, conversion: UnitConversion = .identity)
        -> ActivitySummary.Ring?
    {
        guard let value = number(name) else { return nil }
        let goal = number(name + "Goal") ?? 0
        return ActivitySummary.Ring(
            value: conversion.applyAndRound(value), goal: conversion.applyAndRound(goal))
    }
}
