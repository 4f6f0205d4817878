import Foundation
import HealthCore
import JSONText

extension Night: JSONRepresentable {
    package var json: JSON {
        [
            "night": day, "asleep": asleep, "inBed": inBed, "core": core, "deep": deep, "rem": rem,
            "unspecified": unspecified, "awake": awake,
        ]
    }

}

extension Statistics {
    package func figuresJSON(isCumulative: Bool) -> JSON {
        guard isCumulative else {
            return ["average": average, "min": minimum, "max": maximum, "mostRecent": mostRecent]
        }
        return counted == nil ? ["sum": sum] : ["sum": sum, "counted": counted]
    }
}
