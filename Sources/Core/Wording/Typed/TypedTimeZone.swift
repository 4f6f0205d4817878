import Foundation
import HealthCore

extension TimeZone {
    /// Reads a zone's name (`Asia/Tokyo`, `UTC`) or a fixed offset (`+09:00`).
    package init(named name: String) throws {
        if let offset = Timestamp.offset(in: name), let zone = TimeZone(secondsFromGMT: offset) {
            self = zone
        } else if let zone = TimeZone(identifier: name) {
            self = zone
        } else {
            let suggestion = name.suggestion(from: TimeZone.knownTimeZoneIdentifiers)
            let hint = suggestion.isEmpty ? " Write one like Asia/Tokyo or +09:00." : suggestion
            throw HealthError(.invalid, "There is no time zone “\(name)”.\(hint)")
        }
    }

    /// The name that `init(named:)` reads.
    package var name: String {
        if identifier == "GMT" { return "UTC" }
        let isFixed = identifier.hasPrefix("GMT+") || identifier.hasPrefix("GMT-")
        return isFixed ? Timestamp.text(offset: secondsFromGMT(for: Date(seconds: 0))) : identifier
    }
}
