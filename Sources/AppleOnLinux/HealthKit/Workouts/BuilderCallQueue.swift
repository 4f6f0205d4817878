/// Runs a builder's calls in the order in which they were made, since apps often do not wait for
/// each to complete.
struct BuilderCallQueue: Sendable {
    let app: HealthApp
    var tasks = SerialTaskQueue()

    func reportResult<Value: Sendable>(
        to completion: @escaping Completion<Value>,
        of work: @escaping @Sendable () async throws -> Value
    ) {
        let task = tasks.add(work)
        app.reportResult(to: completion) { _ in try await task.value }
    }

    func reportSuccess(
        to completion: @escaping SuccessCompletion,
        of work: @escaping @Sendable () async throws -> Void
    ) {
        reportResult(to: { _, error in completion(error == nil, error) }, of: work)
    }
}
