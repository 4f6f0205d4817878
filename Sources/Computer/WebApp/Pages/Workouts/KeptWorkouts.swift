import GenkiStore
import HTTPServer
import Reports
import Walk

/// All workouts, and the map of those on foot. Reading years of routes is slow, so both are kept.
struct KeptWorkouts: Sendable {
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

    let book: WorkoutBook
    /// It is drawn in the background, since only Walk's page waits for it.
    let map: Task<Map, Never>

    init(from snapshot: Snapshot) throws {
        book = try WorkoutBook(from: snapshot)
        map = Task.detached { [book] in Map(of: book) }
    }
}

extension Call {
    func workoutBook() async throws -> WorkoutBook { try await keptWorkouts().book }
    func mapOfWalks() async throws -> KeptWorkouts.Map { try await keptWorkouts().map.value }

    private func keptWorkouts() async throws -> KeptWorkouts {
        try await store.read(site.workouts.value)
    }
}
