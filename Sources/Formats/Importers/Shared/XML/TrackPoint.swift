import Foundation
import HealthCore

/// A point of a track in XML. As an element with all its parts it would take ten times the memory.
struct TrackPoint {
    /// Makes a point of an element, or gives nil for an element of another kind.
    typealias Reader = (XMLTree) -> TrackPoint?

    var date: Date?
    var heartRate: Double?
    /// The distance so far.
    var meters: Double?
    /// Nil where it lacks a time or a position.
    var routePoint: RoutePoint?
}
