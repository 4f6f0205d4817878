import Foundation

extension RouteAnalysis {
    /// A speed must last this long to be believed, since GPS jitters from point to point.
    private static let shortestRide = Seconds.perMinute

    /// The parts of the route between its rides. People leave a walk recording on the bus.
    package func stretchesWithoutRides(for activity: WorkoutActivity) -> [RouteAnalysis] {
        guard activity.isOnFoot else { return [self] }
        let kilometersPerHour = activity == .running ? 30.0 : 15.0
        let limit = kilometersPerHour * Meters.perKilometer / Seconds.perHour

        var stretches: [RouteAnalysis] = []
        var stretchStart = 0
        var ahead = 0
        for (index, mark) in marks.enumerated() {
            while ahead < marks.count, marks[ahead].movingTime < mark.movingTime + Self.shortestRide
            {
                ahead += 1
            }
            guard ahead < marks.count else { break }
            let meters = marks[ahead].distance - mark.distance
            guard meters > limit * (marks[ahead].movingTime - mark.movingTime) else { continue }
            if index > stretchStart {
                stretches.append(RouteAnalysis(marks: marks[stretchStart...index]))
            }
            stretchStart = ahead
        }
        return stretches + [RouteAnalysis(marks: marks[stretchStart...])]
    }
}
