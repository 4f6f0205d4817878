import Foundation
import HealthCore
import JSONText

/// When a resource says that something happened.
struct FHIRDate {
    let start: Date
    let dating: ClinicalRecord.Dating

    fileprivate static let none = FHIRDate(start: ClinicalRecord.startOfUndated, dating: .none)
}

extension FHIRDate {
    /// Reads a moment, a day, a month or a year.
    fileprivate init?(_ text: String) {
        let firstDay = ["YYYY".count: "-01-01", "YYYY-MM".count: "-01"][text.count]
        guard let stamp = Timestamp(text + (firstDay ?? "")) else { return nil }
        // Providers write midnight where they know only the day, and it must stay that day in
        // every zone. So must a time that names no zone.
        if let moment = stamp.date, stamp.time ?? 0 > 0 {
            self.init(start: moment, dating: .moment)
        } else {
            self.init(
                start: Date(utcMidnightOf: stamp.day) + Seconds.perDay / 2,
                dating: .period(firstDay == nil ? stamp.day.description : text))
        }
    }
}

extension FHIRResource {
    /// When it happened comes before when it was written down.
    private static let dateKeys = [
        "effectiveDateTime", "effectiveInstant", "effectivePeriod", "occurrenceDateTime",
        "performedDateTime", "performedPeriod", "onsetDateTime", "onsetPeriod", "onset", "date",
        "authoredOn", "dateWritten", "whenHandedOver", "period", "issued", "recordedDate",
        "dateRecorded", "dateAsserted", "assertedDate", "created", "indexed",
    ]

    func date() throws -> FHIRDate {
        for key in Self.dateKeys {
            let value = json[key].isObject ? json[key]["start"] : json[key]
            guard let text = value.string?.unlessEmpty else { continue }
            guard let date = FHIRDate(text) else {
                throw BadEntry(value, named: key, isNot: "a date")
            }
            return date
        }
        return .none
    }
}
