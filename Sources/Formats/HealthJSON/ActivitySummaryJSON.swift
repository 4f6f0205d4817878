import Foundation
import HealthCore
import JSONText

extension ActivitySummary: JSONRepresentable {
    package var json: JSON {
        [
            "date": day, "activeEnergy": activeEnergy?.value,
            "activeEnergyGoal": activeEnergy?.goal,
            "moveTime": moveTime?.value, "moveTimeGoal": moveTime?.goal,
            "exerciseTime": exerciseTime?.value,
            "exerciseTimeGoal": exerciseTime?.goal, "standHours": standHours?.value,
            "standHoursGoal": standHours?.goal,
        ]
    }

    package init?(json: JSON) {
        guard let day = json["date"].string.flatMap({ Day($0) }) else { return nil }
        func ring(_ key: String) -> Ring? {
            json[key].number.map { Ring(value: $0, goal: json[key + "Goal"].number ?? 0) }
        }
        self.init(day: day)
        (activeEnergy, moveTime) = (ring("activeEnergy"), ring("moveTime"))
        (exerciseTime, standHours) = (ring("exerciseTime"), ring("standHours"))
    }
}
