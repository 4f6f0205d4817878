import HealthCore
import JSONText

extension ActivitySummary: JSONRepresentable {
    package var json: JSON {
        [
            "date": day,
            "activeEnergy": activeEnergy?.value, "activeEnergyGoal": activeEnergy?.goal,
            "moveTime": moveTime?.value, "moveTimeGoal": moveTime?.goal,
            "exerciseTime": exerciseTime?.value, "exerciseTimeGoal": exerciseTime?.goal,
            "standHours": standHours?.value, "standHoursGoal": standHours?.goal,
        ]
    }

    package init?(json: JSON) {
        guard let day = json["date"].day else { return nil }
        func ring(_ key: String) -> Ring? {
            guard let value = json[key].number else { return nil }
            return Ring(value: value, goal: json[key + "Goal"].number ?? 0)
        }
        self.init(day: day)
        activeEnergy = ring("activeEnergy")
        moveTime = ring("moveTime")
        exerciseTime = ring("exerciseTime")
        standHours = ring("standHours")
    }
}
