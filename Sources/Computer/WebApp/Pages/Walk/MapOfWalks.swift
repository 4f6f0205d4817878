import GenkiStore
import HTTPServer
import JSONText
import Reports

/// Every route on foot, for one map. Thinning years of routes is slow, so the answer is kept until
/// workouts change.
@MainActor
final class MapOfWalks {
    private struct Version: Sendable {
        let anchor: Anchor
        let lastChange: Int
        /// Erasing leaves no change behind, but counts as one of these.
        let recounts: Int
        let response: Response

        func isCurrent(in snapshot: Snapshot) throws -> Bool {
            // After a restore, the same number may stand for another change.
            let isSameHistory = (try? snapshot.check(anchor)) != nil
            return try isSameHistory && lastChange == snapshot.lastChange(of: .workout)
                && recounts == snapshot.recounts()
        }
    }

    private var kept: Version?

    func response(from store: HealthStore) async throws -> Response {
        let version = try await store.read { [kept] snapshot in
            if let kept, try kept.isCurrent(in: snapshot) { return kept }
            return Version(
                anchor: try snapshot.latestAnchor(),
                lastChange: try snapshot.lastChange(of: .workout),
                recounts: try snapshot.recounts(),
                response: .json(try snapshot.mapLinesOnFoot().json))
        }
        kept = version
        return version.response
    }
}
