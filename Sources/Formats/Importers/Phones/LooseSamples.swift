import Foundation
import HealthCore
import HealthJSON
import JSONText
import Wording

extension SampleType {
    /// An identifier that Genki has not seen is kept; a word must be one that it knows.
    init(loose name: String) throws {
        do { self = try SampleType.named(name) } catch let error as HealthError {
            guard name.hasPrefix("HK") || name.contains(".") else {
                throw BadEntry(error.description.lowercasingFirst)
            }
            self.init(identifier: name)
        }
    }
}

extension Sample {
    /// Reads a sample as people and scripts write it: any name for its type, and times that may have no offset.
    init(loose json: JSON, source: String, calendar: HealthCalendar) throws {
        var json = json
        guard let name = json["type"].string else { throw BadEntry("it has no type") }
        let type = try SampleType(loose: name)
        json["type"] = .string(type.identifier)
        json["source"] = .string(json["source"].string.flatMap { $0.isEmpty ? nil : $0 } ?? source)
        for key in ["start", "end", "created"] where json[key].date == nil && !json[key].isNull {
            guard let stamp = json[key].string.flatMap({ Timestamp($0) }) else {
                throw BadEntry(
                    "its \(key) \(json[key].text.prefix(40)) is not a date that starts with the year, like 2024-05-01 08:30"
                )
            }
            json[key] = stamp.date(in: calendar).json
        }
        if let number = json["value"].lenientNumber {
            json["value"] = .number(number)
        } else if type.kind == .category, let word = json["value"].string {
            json["category"] = .string(word)
        }
        if json["unit"].isNull, type.customaryUnit?.symbol == "count" {
            json["unit"] = .string("count")
        }
        do { try self.init(json: json) } catch let error as HealthError {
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
        let kept = JSON.object(
            json.members.filter {
                ["type", "start", "end", "value", "unit", "metadata", "device"].contains($0.key)
            })
        do { try self.init(loose: kept, source: Source.genki.name, calendar: calendar) } catch let
            bad as BadEntry
        {
            throw HealthError(.invalid, "This sample is not valid: \(bad.cause).")
        }
    }
}
