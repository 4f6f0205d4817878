import Foundation
import HealthCore
import HealthKit

extension HKHealthStore {
    /// Nil where the person has not been asked yet. To the apps that is the same as a refusal.
    package func answer<Query: HKAsyncQuery>(to query: Query) async throws -> Query.Output? {
        do {
            return try await query.result(for: self)
        } catch let error as HKError
            where [.errorAuthorizationNotDetermined, .errorNoData].contains(error.code)
        {
            return nil
        }
    }

    package func samples<Object: HKSample>(
        _ predicate: HKSamplePredicate<Object>, order: SortOrder = .forward, limit: Int? = nil
    ) async throws -> [Object] {
        let byStart = SortDescriptor<Object>(\.startDate, order: order)
        let query = HKSampleQueryDescriptor(
            predicates: [predicate], sortDescriptors: [byStart], limit: limit)
        return try await answer(to: query) ?? []
    }

    /// Health's own totals, in which phone and Watch count once, for the days that have any.
    /// - Parameter condition: Leaves other samples out.
    package func dailySums(
        of type: HKQuantityType, in unit: HKUnit, on days: ClosedRange<Day>,
        calendar: HealthCalendar, where condition: NSPredicate? = nil
    ) async throws -> [Day: Double] {
        var sums: [Day: Double] = [:]
        for stay in calendar.stays(within: days) {
            let span = calendar.span(of: stay)
            let conditions = [NSPredicate.overlapping(span), condition].compactMap(\.self)
            let predicate = NSCompoundPredicate(andPredicateWithSubpredicates: conditions)
            let query = HKStatisticsCollectionQueryDescriptor(
                predicate: .quantitySample(type: type, predicate: predicate),
                options: .cumulativeSum, anchorDate: calendar.start(of: stay.upperBound),
                intervalComponents: .oneDay(in: calendar.zone(on: stay.upperBound)))
            for interval in try await answer(to: query)?.statistics() ?? [] {
                guard let sum = interval.sumQuantity(), interval.startDate < span.upperBound,
                    interval.endDate > span.lowerBound
                else { continue }
                // A day of flying west is longer than one interval.
                let noon = interval.startDate + Seconds.perDay / 2
                let day = min(calendar.day(of: noon), stay.upperBound)
                sums[day, default: 0] += sum.doubleValue(for: unit)
            }
        }
        return sums.filter { days.contains($0.key) }
    }

    /// All of a workout's routes as one. A Watch may save several.
    package func route(of workout: HKWorkout) async throws -> [RoutePoint] {
        var points: [RoutePoint] = []
        for route in try await samples(.workoutRoute(HKQuery.predicateForObjects(from: workout))) {
            for try await location in HKWorkoutRouteQueryDescriptor(route).results(for: self) {
                points.append(RoutePoint(location))
            }
        }
        return points.filter(\.isValid).sorted { $0.date < $1.date }
    }
}

extension NSPredicate {
    package static func overlapping(_ span: Range<Date>) -> NSPredicate {
        HKQuery.predicateForSamples(withStart: span.lowerBound, end: span.upperBound)
    }
}

extension DateComponents {
    fileprivate static func oneDay(in zone: TimeZone) -> DateComponents {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = zone
        return DateComponents(calendar: calendar, day: 1)
    }
}

extension HealthCalendar {
    /// The runs of days that have one time zone each.
    fileprivate func stays(within days: ClosedRange<Day>) -> [ClosedRange<Day>] {
        let arrivals = changes.keys.filter { $0 > days.lowerBound && $0 <= days.upperBound }
        let edges = [days.lowerBound] + arrivals.sorted() + [days.upperBound + 1]
        return zip(edges, edges.dropFirst()).map { first, next in first...(next - 1) }
    }
}
