import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

extension Transaction {
    /// Changes a saved workout's figures, members or route, as HealthKit allows after the fact.
    package func reviseWorkout(
        _ id: UUID,
        _ revise: (inout Workout, _ members: inout [SampleReference], inout [RoutePoint]) throws ->
            Void
    ) throws {
        try requireWriting(.workout)
        let notFound = HealthError(.notFound, "There is no saved workout \(id.text).")
        guard let found = try ownLiveRow(withID: id) else { throw notFound }
        var original = try sample(from: found.row, of: found.type)
        guard var workout = original.workout else { throw notFound }
        if let route = try encodedRoute(of: found.row) {
            original.route = RouteCoding.decode(route)
        }

        var revised = original
        try revise(&workout, &revised.detail.members, &revised.route)
        workout.routePointCount = revised.route.count
        revised.content = .workout(workout)
        guard revised != original else { return }
        try revised.validate()
        try replaceDetail(of: found, withThatOf: revised)
    }

    private func replaceDetail(of old: TypedRow, withThatOf sample: Sample) throws {
        let detail = sample.detailJSON ?? .null
        let route = sample.route.isEmpty ? nil : RouteCoding.encode(sample.route)
        var row = old.row
        row.detailID = try insertDetail(json: detail.text, route: route)
        row.generation += 1
        try removeAttachments(of: old.row)
        try writer(for: old.type).put(row, replacing: old.row)
    }
}
