public struct HKWorkoutRouteQueryDescriptor: HKAsyncSequenceQuery, Sendable {
    public typealias Results = AsyncThrowingStream<CLLocation, any Error>

    public var workoutRoute: HKWorkoutRoute

    public init(_ workoutRoute: HKWorkoutRoute) { self.workoutRoute = workoutRoute }

    public func results(for healthStore: HKHealthStore) -> Results {
        healthStore.app.elements(answering: RouteStoreQuery(route: workoutRoute, interval: nil))
    }
}
