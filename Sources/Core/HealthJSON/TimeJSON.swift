import Foundation
import HealthCore
import JSONText

extension Date: JSONRepresentable {
    package var json: JSON { .string(HealthCalendar.utc.isoText(self)) }
}

extension Day: JSONRepresentable {
    package var json: JSON { .string(description) }
}

extension JSON {
    /// The moment in a string that has an offset.
    package var date: Date? { string.flatMap { Timestamp($0)?.date } }

    var day: Day? { string.flatMap { Day($0) } }
    var uuid: UUID? { string.flatMap(UUID.init) }
}
