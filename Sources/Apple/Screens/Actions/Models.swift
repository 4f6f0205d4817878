import Caffeine
import Foundation
import HealthCore
import Walk

// What views need of the models. Each has the live model and a fake.

@MainActor
package protocol WalkProgress {
    var record: WalkRecord { get }
    var history: WalkHistory { get }
}

@MainActor
package protocol GoalKeeper: WalkProgress {
    func setGoal(_ meters: Double, from day: Day?) async throws
    func allowRestDay(_ isAllowed: Bool) async throws
}

@MainActor
package protocol RewardShop: WalkProgress {
    func add(_ reward: Reward) async throws
    func removeReward(named name: String) async throws
    @discardableResult func redeem(_ name: String) async throws -> Reward
}

@MainActor
package protocol MenuKeeper: WalkProgress {
    func finishMenu() async throws
    func addExercise(named name: String, count: Int) async throws
    func removeExercise(named name: String) async throws
}

@MainActor
package protocol DrinkLog {
    var curve: CaffeineCurve { get }
    var now: Date { get }
    @discardableResult
    func add(_ drink: Drink, at date: Date?, replacing old: UUID?) async throws -> Dose?
    func remove(_ id: UUID) async throws
}

@MainActor
package protocol CaffeineTuner {
    var curve: CaffeineCurve { get }
    func updateSettings(_ update: @escaping @Sendable (inout CaffeineSettings) throws -> Void)
        async throws
}

extension WalkModel: GoalKeeper, RewardShop, MenuKeeper {}
extension CaffeineModel: DrinkLog, CaffeineTuner {}
