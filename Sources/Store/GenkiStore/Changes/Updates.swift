extension HealthStore {
    /// Yields after every commit, and once a minute, since levels fall and days end with no write.
    package func commitsAndMinutes() -> AsyncStream<Void> {
        let (stream, continuation) = AsyncStream.makeStream(
            of: Void.self, bufferingPolicy: .bufferingNewest(1))
        let commits = commits()
        let tasks = [
            Task { for await _ in commits { continuation.yield() } },
            Task {
                while (try? await Task.sleep(for: .seconds(60))) != nil { continuation.yield() }
            },
        ]
        continuation.onTermination = { _ in for task in tasks { task.cancel() } }
        return stream
    }
}
