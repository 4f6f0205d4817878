import GenkiStore
import HTTPServer
import Reports
import Walk

/// All workouts, and the map of those on foot. Reading years of routes is slow, so both are kept
/// until workouts change.
@MainActor
final class KeptWorkouts {
    struct Map: Sendable {
        let atlas: RouteAtlas
        let plainLines: Response
        let compactLines: Response

        fileprivate init(of book: WorkoutBook) {
            atlas = RouteAtlas(book.entries)
            plainLines = .json(atlas.json)
            compactLines = .json(atlas.compactJSON)
        }
    }

    /// What is different after any change to a workout.
    private struct Stamp: Equatable, Sendable {
        let lastChange: Int
        /// Erasing leaves no change behind, but counts as one of these.
        let recounts: Int
        let editsOfNotes: Int

        init(of snapshot: Snapshot) throws {
            lastChange = try snapshot.lastChange(of: .workout)
            recounts = try snapshot.recounts()
            editsOfNotes = try snapshot.editsOfWorkoutNotes()
        }
    }

    private struct Version: Sendable {
        let anchor: Anchor
        let stamp: Stamp
        let book: WorkoutBook
        /// It is drawn in the background, since only Walk's page waits for it.
        let map: Task<Map, Never>

        init(from snapshot: Snapshot) throws {
            anchor = try snapshot.latestAnchor()
            stamp = try Stamp(of: snapshot)
            book = try WorkoutBook(from: snapshot)
            map = Task.detached { [book] in Map(of: book) }
        }

        func isCurrent(in snapshot: Snapshot) throws -> Bool {
            // After a restore, the same number may stand for another change.
            let isSameHistory = (try? snapshot.check(anchor)) != nil
            return try isSameHistory && stamp == Stamp(of: snapshot)
        }
    }

    private var kept: Version?

    func book(in store: HealthStore) async throws -> WorkoutBook {
        try await current(in: store).book
    }

    func map(in store: HealthStore) async throws -> Map { try await current(in: store).map.value }

    private func current(in store: HealthStore) async throws -> Version {
        let version = try await store.read { [kept] snapshot in
            if let kept, try kept.isCurrent(in: snapshot) { return kept }
            return try Version(from: snapshot)
        }
        kept = version
        return version
    }
}

extension Call {
    func workoutBook() async throws -> WorkoutBook { try await site.workouts.book(in: store) }
    func mapOfWalks() async throws -> KeptWorkouts.Map { try await site.workouts.map(in: store) }
}
