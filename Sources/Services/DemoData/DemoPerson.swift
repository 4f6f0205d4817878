import Foundation
import HealthCore

/// What ties the made-up days together, so that Genki's questions have true answers.
///
/// - The resting heart rate fell by four beats 150 days before the demo was first made.
/// - Three days before it was made, the person was ill.
/// - A late coffee costs sleep, and a long walk gives some.
/// - A short night lowers the next day's variability.
/// - Blood pressure follows nothing.
struct DemoPerson {
    private static let daysSinceFitter = 150
    private static let daysSinceIllness = 3

    /// It stays when the demo is made again, so that the days which are there do not change.
    let firstMadeOn: Day

    func isFitter(on day: Day) -> Bool { day >= firstMadeOn - Self.daysSinceFitter }
    func isIll(on day: Day) -> Bool { day == firstMadeOn - Self.daysSinceIllness }
}
