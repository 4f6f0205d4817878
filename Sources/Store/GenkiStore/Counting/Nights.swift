import Foundation
import HealthCore

extension HealthStore {
    /// Sleep by stage for the nights that end on some days, with overlapping sources counted once.
    public func nights(on days: ClosedRange<Day>) async throws -> [Night] {
        try await read { try $0.nights(on: days) }
    }

    /// The nights now, and again whenever one changes.
    public func liveNights(on days: ClosedRange<Day>) -> Live<[Night]> {
        live { try $0.nights(on: days) }
    }
}

extension Snapshot {
    /// Among more nights than this, about ten years of them, those with no samples are passed over.
    private static let mostNightsCountedBlindly = 3660

    /// - Parameter days: Nil for all.
    package func nights(on days: ClosedRange<Day>?) throws -> [Night] {
        try nights(on: days, making: Night.all)
    }

    package func timedNights(on days: ClosedRange<Day>) throws -> [TimedNight] {
        try nights(on: days, making: TimedNight.all)
    }

    package func sleepStretches(in span: Range<Date>) throws -> [SleepStretch] {
        guard let type = try storedType(.sleepAnalysis) else { return [] }
        let source = try StoredReadings(self, type: type, unit: nil, visibleAndMatching: .all)
        let times = span.lowerBound.seconds...span.upperBound.seconds
        return SleepStretch.all(of: try source.readings(touching: times), in: span)
    }

    private func nights<Account>(
        on days: ClosedRange<Day>?,
        making make: (Readings, ClosedRange<Day>, HealthCalendar) -> [Account]
    ) throws -> [Account] {
        guard let type = try storedType(.sleepAnalysis),
            let extent = try days == nil
                ? plausibleExtent(of: .sleepAnalysis) : extent(of: .sleepAnalysis)
        else { return [] }
        let calendar = try calendar()
        // Sleep in the evening belongs to the night of the next day.
        let daysWithData =
            calendar.day(of: extent.firstStart)...calendar.day(of: extent.lastEnd) + 1
        let wanted = days ?? daysWithData
        guard wanted.overlaps(daysWithData) else { return [] }

        let runs = try runsOfNights(in: wanted.clamped(to: daysWithData), of: type, in: calendar)
        guard runs.map(\.count).reduce(0, +) <= Period.intervalLimit else {
            throw HealthError(
                .invalid,
                "That would be more than \(Period.intervalLimit) nights. Ask for a shorter span.")
        }
        return try runs.flatMap { make(try readings(forNightsOn: $0, of: type), $0, calendar) }
    }

    /// The parts of some days that may have sleep. Stray dates can be millions of nights apart.
    private func runsOfNights(
        in days: ClosedRange<Day>, of type: StoredType, in calendar: HealthCalendar
    ) throws -> [ClosedRange<Day>] {
        guard days.count > Self.mostNightsCountedBlindly else { return [days] }
        return try daysThatMayHaveData(of: type, in: calendar)
            .map { $0.lowerBound...$0.upperBound + 1 }
            .filter(days.overlaps)
            .map { $0.clamped(to: days) }
    }

    private func readings(forNightsOn days: ClosedRange<Day>, of type: StoredType) throws
        -> Readings
    {
        let calendar = try calendar()
        let from = Night.start(of: days.lowerBound, in: calendar)
        let to = Night.start(of: days.upperBound + 1, in: calendar)
        let source = try StoredReadings(self, type: type, unit: nil, visibleAndMatching: .all)
        // A summary may begin in the night before.
        let reach = from.seconds - Seconds.perDay
        return try source.readings(touching: reach...to.seconds)
    }
}
