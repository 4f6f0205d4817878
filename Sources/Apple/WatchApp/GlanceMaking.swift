import AppCore
import Caffeine
import DeviceHealth
import HealthCore
import Walk

extension DeviceApps {
    func glance() throws -> Glance {
        let curve = caffeine.curve
        let today = walk.history[walk.history.today]
        let firstMoment = curve.calendar.start(of: today.day - Glance.daysOfDrinks)
        var glance = Glance(goal: today.goal)
        glance.settings = StoredCaffeineSettings(curve.settings)
        glance.drinks = curve.doses.filter { $0.date >= firstMoment }.map(StoredDose.init)
        glance.unsavedDrinks = try caffeineLog.unsavedDrinks().filter(glance.drinks.contains)
        glance.day = today.day.description
        // Each new glance reloads the complications, which show a tenth of a kilometre.
        let step = 100.0
        glance.meters = max(
            (today.distance / step).rounded(.down) * step, today.reachedGoal ? today.goal : 0)
        glance.unit = walk.record.unit.symbol
        return glance
    }
}
