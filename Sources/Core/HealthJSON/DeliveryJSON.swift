import HealthCore
import JSONText

extension Delivery {
    /// Nil for a plain one.
    package var json: JSON? {
        guard !isPlain else { return nil }
        return JSON.compacted([
            "limit": limit?.rawValue,
            "blank": isBlank ? true : nil,
            "sender": sender,
            "mayBeCut": mayBeCut ? true : nil,
            "mayGrow": mayGrow ? true : nil,
            "stepsAlone": isStepsAlone ? true : nil,
            "includesRides": includesRides ? true : nil,
            "healthTotal": isHealthTotal ? true : nil,
            "makersTotal": isMakersTotal ? true : nil,
        ])
    }

    package init(json: JSON) {
        self.init()
        limit = json["limit"].string.flatMap(Limit.init)
        isBlank = json["blank"].bool == true
        sender = json["sender"].string
        mayBeCut = json["mayBeCut"].bool == true
        mayGrow = json["mayGrow"].bool == true
        isStepsAlone = json["stepsAlone"].bool == true
        includesRides = json["includesRides"].bool == true
        isHealthTotal = json["healthTotal"].bool == true
        isMakersTotal = json["makersTotal"].bool == true
    }
}
