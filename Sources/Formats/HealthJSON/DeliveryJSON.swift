import HealthCore
import JSONText

extension Delivery {
    /// Nil for a plain one.
    package var json: JSON? {
        guard !isPlain else { return nil }
        return JSON.compacted([
            "sender": sender,
            "mayBeCut": mayBeCut ? true : nil,
            "mayGrow": mayGrow ? true : nil,
            "stepsAlone": isStepsAlone ? true : nil,
            "includesRides": includesRides ? true : nil,
        ])
    }

    package init(json: JSON) {
        self.init()
        sender = json["sender"].string
        mayBeCut = json["mayBeCut"].bool == true
        mayGrow = json["mayGrow"].bool == true
        isStepsAlone = json["stepsAlone"].bool == true
        includesRides = json["includesRides"].bool == true
    }
}
