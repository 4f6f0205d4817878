import HealthCore

extension HealthStore {
    /// Yields after any commit, also one that changes only settings or an app's tables. It may also
    /// yield for nothing.
    package func commits() -> AsyncStream<Void> {
        database.signal.listen()
    }

    /// Yields after every commit, and once a minute, since levels fall and days end with no write.
    package func commitsAndMinutes() -> AsyncStream<Void> {
        let (stream, output) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
        let commits = commits()
        let forwarding = Task {
            for await _ in commits { output.yield() }
        }
        let ticking = Task {
            // Cancelling makes the sleep throw, which ends the loop.
            while true {
                try await Task.sleep(for: .seconds(Seconds.perMinute))
                output.yield()
            }
        }
        output.onTermination = { _ in
            forwarding.cancel()
            ticking.cancel()
        }
        return stream
    }
}
