import Foundation
import HealthCore
import Walk

/// A walk or a run so far, as its journal's entries give it.
struct Recording {
    /// One line of the journal. These names are its format.
    enum Entry: Codable, Equatable {
        case start(id: UUID, isRun: Bool, at: Date)
        case location(
            latitude: Double, longitude: Double, altitude: Double?, accuracy: Double, at: Date)
        case pause(at: Date)
        case resume(at: Date)
        case end
    }

    private let id: UUID
    private let activity: WorkoutActivity
    private var points: [RoutePoint] = []
    /// The times of moving that a pause has ended.
    private var stretches: [Range<Date>] = []
    /// Nil while it is paused.
    private(set) var movingSince: Date?
    private(set) var hasEnded = false

    /// Nil where the entries do not begin with a start.
    init?(_ entries: [Entry]) {
        guard case .start(let id, let isRun, let start) = entries.first else { return nil }
        self.id = id
        activity = isRun ? .running : .walking
        movingSince = start
        for entry in entries.dropFirst() { add(entry) }
    }

    mutating func add(_ entry: Entry) {
        switch entry {
        case .start:
            break
        case .location(let latitude, let longitude, let altitude, let accuracy, let date):
            // The first location is often an old one that the phone remembers.
            guard let movingSince, date >= movingSince, date > points.last?.date ?? .distantPast
            else { return }
            var point = RoutePoint(
                date: date, latitude: latitude, longitude: longitude, altitude: altitude)
            point.horizontalAccuracy = accuracy
            points.append(point)
        case .pause(let date):
            if let since = movingSince.take() {
                stretches.append(since..<max(since, date, lastSign))
            }
        case .resume(let date):
            movingSince = movingSince ?? max(date, lastSign)
        case .end:
            hasEnded = true
        }
    }

    /// The last moment of which the journal knows.
    var lastSign: Date {
        [movingSince, points.last?.date, stretches.last?.upperBound].compactMap(\.self).max()
            ?? .distantPast
    }

    func elapsed(at now: Date) -> TimeInterval {
        spans(until: now).map { $0.upperBound.timeIntervalSince($0.lowerBound) }.sum
    }

    var meters: Double { spans(until: lastSign).map(meters(in:)).sum }

    /// It ends with its last pause, however much later it is saved.
    var workout: Sample? {
        guard let first = stretches.first, let last = stretches.last else { return nil }
        let events = zip(stretches, stretches.dropFirst()).flatMap { before, after in
            [
                Workout.Event("pause", at: before.upperBound),
                Workout.Event("resume", at: after.lowerBound),
            ]
        }
        var sample = Sample(
            id: id, type: .workout, content: .workout(Workout(activity, events: events)),
            start: first.lowerBound, end: last.upperBound)
        sample.route = points
        sample.members = stretches.compactMap { stretch in
            let meters = meters(in: stretch)
            guard meters > 0 else { return nil }
            return Sample(
                .distanceWalkingRunning, Amount(meters, .meter), from: stretch.lowerBound,
                to: stretch.upperBound)
        }
        return sample
    }

    private func spans(until now: Date) -> [Range<Date>] {
        guard let movingSince else { return stretches }
        return stretches + [movingSince..<max(movingSince, now)]
    }

    private func meters(in span: Range<Date>) -> Double {
        let inside = points.filter { (span.lowerBound...span.upperBound).contains($0.date) }
        return RouteAnalysis(inside).whole.distance
    }
}
