/// Runs a builder's calls in the order in which they were made, since apps often do not wait for each to complete.
struct StepQueue: Sendable {
    let app: HealthApp
    var tasks = SerialTasks()

    func answer<Value: Sendable>(
        _ completion: @escaping @Sendable (Value?, (any Error)?) -> Void,
        with work: @escaping @Sendable () async throws -> Value
    ) {
        let step = tasks.add(work)
        app.answer(completion) { _ in try await step.value }
    }

    func confirm(
        _ completion: @escaping @Sendable (Bool, (any Error)?) -> Void,
        after work: @escaping @Sendable () async throws -> Void
    ) {
        answer({ _, error in completion(error == nil, error) }, with: work)
    }
}
