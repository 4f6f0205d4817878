public struct HKWorkoutRouteQueryDescriptor: HKAsyncSequenceQuery, Sendable {
    public typealias Results = AsyncThrowingStream<CLLocation, any Error>

    public var workoutRoute: HKWorkoutRoute

    public init(_ workoutRoute: HKWorkoutRoute) { self.workoutRoute = workoutRoute }

    public func results(for healthStore: HKHealthStore) -> Results {
        let (locations, continuation) = Results.makeStream()
        Task { [app = healthStore.app] in
            do {
                for location in try await app.answer(to: RouteQuestion(route: workoutRoute, interval: nil)) {
                    continuation.yield(location)
                }
                continuation.finish()
            } catch {
                continuation.finish(throwing: error)
            }
        }
        return locations
    }
}
