import HealthCore

extension Day {
    /// The day that components name in their own calendar.
    init?(_ components: DateComponents) {
        guard let calendar = components.calendar, let date = calendar.date(from: components) else {
            return nil
        }
        self = HealthCalendar(timeZone: components.timeZone ?? calendar.timeZone).day(of: date)
    }

    func dateComponents(in calendar: Calendar) -> DateComponents {
        let midnight = HealthCalendar(timeZone: calendar.timeZone).start(of: self)
        var components = calendar.dateComponents([.era, .year, .month, .day], from: midnight)
        components.calendar = calendar
        return components
    }
}
