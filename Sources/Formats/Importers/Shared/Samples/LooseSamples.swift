import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

extension SampleType {
    /// An identifier that Genki has not seen is kept; a word must be one that it knows.
    init(loose name: String) throws {
        if name.hasPrefix("HK") || name.contains(".") {
            self = SampleType(typed: name) ?? SampleType(identifier: name)
            return
        }
        do {
            self = try SampleType.named(name)
        } catch let error as HealthError {
            throw BadEntry(error.description.lowercasingFirst)
        }
    }

    /// Whether the type is a plain count, for which a file may leave out the unit.
    var isCounted: Bool { customaryUnit?.symbol == "count" }
}

extension Sample {
    /// Reads a sample as people and scripts write it: any name for its type, and times that may
    /// have no offset.
    /// - Parameter source: The source's name, where the sample gives none.
    init(loose json: JSON, source: String, calendar: HealthCalendar) throws {
        let strict = try Self.strictForm(of: json, source: source, calendar: calendar)
        do {
            try self.init(json: strict)
        } catch let error as HealthError {
            throw BadEntry(error.description)
        }
        // These formats do not carry routes.
        if var workout {
            workout.dropRoute()
            content = .workout(workout)
        }
    }

    /// Reads a sample that a client sends to be saved. Its UUID is always new.
    package init(sent json: JSON, calendar: HealthCalendar) throws {
        let allowedKeys = ["type", "start", "end", "value", "unit", "metadata", "device"]
        let allowed = JSON.object(json.members.filter { allowedKeys.contains($0.key) })
        do {
            try self.init(loose: allowed, source: Source.genki.name, calendar: calendar)
            try SampleSize.check(self)
        } catch let fault as any EntryFault {
            throw HealthError(.invalid, "This sample is not valid: \(fault.cause).")
        }
    }

    private static func strictForm(of loose: JSON, source: String, calendar: HealthCalendar) throws
        -> JSON
    {
        guard let typeName = loose["type"].string else { throw BadEntry("it has no type") }
        let type = try SampleType(loose: typeName)
        var json = loose
        json["type"] = .string(type.identifier)
        if json["source"].string?.isEmpty ?? true {
            json["source"] = .string(source)
        }
        for key in ["start", "end", "created"] where !json[key].isNull && json[key].date == nil {
            json[key] = try date(json[key], named: key, in: calendar).json
        }
        if let number = json["value"].lenientNumber {
            json["value"] = .number(number)
        } else if type.kind == .category, let word = json["value"].string {
            json["category"] = .string(type.categoryValue(everydayName: word).name)
        }
        if json["unit"].isNull, type.isCounted {
            json["unit"] = .string("count")
        }
        // A store's own samples have a UUID, and come back as they were.
        if json["uuid"].isNull, let text = json["unit"].string,
            let unit = HealthUnit(misspelled: text, of: type)
        {
            json["unit"] = .string(unit.symbol)
        }
        return json
    }

    private static func date(_ json: JSON, named name: String, in calendar: HealthCalendar) throws
        -> Date
    {
        guard let stamp = json.timestamp else {
            throw BadEntry(
                json, named: name, isNot: "a date that starts with the year, like 2024-05-01 08:30")
        }
        return stamp.date(in: calendar)
    }
}

extension String {
    /// "1.234" is over a thousand in much of the world.
    var mayHaveThousandsPoint: Bool {
        let groups = split(separator: ".", omittingEmptySubsequences: false)
        guard groups.count == 2, groups.joined().allSatisfy(\.isNumber) else { return false }
        return (1...3).contains(groups[0].count) && groups[1].count == 3 && !hasPrefix("0")
    }
}
