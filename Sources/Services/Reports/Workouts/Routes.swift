import Exporters
import Foundation
import GenkiStore
import JSONText

/// A workout with its whole route.
package struct RoutedWorkout: Sendable {
    package let sample: Sample
    /// Empty where it has none, or the reader may not see it.
    package let route: [RoutePoint]
    let calendar: HealthCalendar

    package init(_ sample: Sample, from snapshot: Snapshot) throws {
        self.sample = sample
        route = try snapshot.route(of: sample.id)
        calendar = try snapshot.calendar()
    }

    package var gpx: String { route.gpx(of: sample) }
    package var geoJSON: JSON { route.geoJSON(of: sample, in: calendar) }
}

extension Sample {
    package var routePointCount: Int { workout?.routePointCount ?? 0 }
}
