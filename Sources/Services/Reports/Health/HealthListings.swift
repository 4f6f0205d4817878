import Foundation
import GenkiStore
import HealthJSON
import JSONText

extension Snapshot {
    /// The types that have samples. Workouts and correlations are not counted as samples.
    package func typeListing() throws -> Listing<TypeInventory> {
        Listing(try types().filter(\.type.isQuantityOrCategory), calendar: try calendar())
    }

    /// In the order in which they win.
    package func sourceListing() throws -> Listing<RankedSource> {
        let ranked = zip(1..., try sources()).map { RankedSource(rank: $0, source: $1) }
        return Listing(ranked, calendar: try calendar())
    }

    package func nightListing(in range: TypedRange) throws -> Listing<Night> {
        Listing(try nights(on: range.days(in: self)), calendar: try calendar())
    }

    package func ringListing(in range: TypedRange) throws -> Listing<ActivitySummary> {
        Listing(try activitySummaries(on: range.days(in: self)), calendar: try calendar())
    }

    package func importListing() throws -> Listing<ImportRecord> {
        Listing(try imports(), calendar: try calendar())
    }
}

extension TypeInventory: ListedRow {
    package static let keys = ["type", "count", "first", "last", "name"]

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "type": type.identifier, "count": count, "first": calendar.isoText(first),
            "last": calendar.isoText(last), "name": type.name,
        ]
    }
}

package struct RankedSource: ListedRow {
    package static let keys = ["rank", "name", "kind", "count", "first", "last"]

    /// 1 for the best.
    package let rank: Int
    package let source: SourceInventory

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "rank": rank, "name": source.name, "kind": source.kind.rawValue, "count": source.count,
            "first": calendar.day(of: source.span.lowerBound),
            "last": calendar.day(of: source.span.upperBound),
        ]
    }
}

extension Night: ListedRow {
    package static let keys = [
        "night", "asleep", "inBed", "core", "deep", "rem", "unspecified", "awake",
    ]

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "night": day, "asleep": asleep, "inBed": inBed, "core": core, "deep": deep, "rem": rem,
            "unspecified": unspecified, "awake": awake,
        ]
    }
}

extension ActivitySummary: ListedRow {
    package static let keys = [
        "date", "activeEnergy", "activeEnergyGoal", "moveTime", "moveTimeGoal", "exerciseTime",
        "exerciseTimeGoal", "standHours", "standHoursGoal",
    ]

    package func json(in calendar: HealthCalendar) -> JSON { json }
}

extension ImportRecord: ListedRow {
    package static let keys = [
        "id", "at", "file", "format", "exportDate", "added", "existing", "workouts", "undone",
    ]

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "id": number, "at": calendar.isoText(date.wholeSecond), "file": file, "format": format,
            "exportDate": exportDate.map(calendar.isoText), "added": added, "existing": existing,
            "workouts": workouts, "undone": isUndone,
        ]
    }
}
