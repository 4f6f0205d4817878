import Fixtures
import Foundation
import GenkiStore
import Testing

@Suite(.timeLimit(.minutes(10))) struct LiveTests {
    let folder: Folder
    /// Two openings of one folder, which share nothing but the file.
    let store: HealthStore
    let elsewhere: HealthStore

    init() throws {
        folder = try Folder()
        store = try HealthStore(folder: folder.url, options: .test())
        elsewhere = try HealthStore(folder: folder.url, options: .test())
    }

    @Test func `daily totals follow saves made elsewhere`() async throws {
        try await store.save([
            steps(2222, "10:00", "11:00"), steps(1100, "2024-05-03 10:00", "2024-05-03 11:00"),
        ])
        let days = tokyo.span(of: mayDay...mayDay + 2)
        var updates = store.liveTotals(of: .stepCount, by: .day, in: days).makeAsyncIterator()
        #expect(try await updates.next()?.map(\.sum) == [2222, nil, 1100])
        try await elsewhere.save(steps(800, "2024-05-03 12:00", "2024-05-03 12:10"))
        #expect(try await updates.next()?.last?.sum == 1900)
        try await elsewhere.save(Sample(.bodyMass, Amount(60, .kilogram), at: at("10:00")))
        try await elsewhere.save(steps(235, "2024-05-03 13:00", "2024-05-03 13:10"))
        #expect(try await updates.next()?.last?.sum == 2135)
    }

    @Test func `a slow reader skips to the latest answer`() async throws {
        var updates = store.liveTotal(of: .stepCount, in: tokyo.span(of: mayDay))
            .makeAsyncIterator()
        #expect(try await updates.next() == .some(nil))
        for _ in 0..<20 { try await store.save(steps(1, "10:00", "11:00")) }
        #expect(try await updates.next() == 20)
    }

    @Test func `cancelling ends the sequence`() async throws {
        let (first, signal) = AsyncStream.makeStream(of: Void.self)
        let task = Task {
            try await store.liveTypes().reduce(0) { count, _ in
                signal.yield()
                return count + 1
            }
        }
        for await _ in first { break }
        task.cancel()
        #expect(try await task.value == 1)
    }

    @Test func `live changes miss and repeat nothing while others write`() async throws {
        let samples = (0..<60).map { steps(Double($0), "10:00", "11:00") }
        let writers = [store, elsewhere].enumerated().map { index, writer in
            Task {
                for sample in samples[index * 30..<index * 30 + 30] {
                    try await writer.save(sample)
                }
            }
        }
        var seen: [Double] = []
        for try await page in store.liveChanges(since: nil, limit: 7) {
            seen += page.added.map(\.storedValue)
            if seen.count >= 60 { break }
        }
        for writer in writers { try await writer.value }
        #expect(seen.sorted() == samples.map(\.storedValue))
    }

    @Test func `an anchor can be saved, and belongs to its store`() async throws {
        try await store.save((0..<3).map { steps(Double($0), "1\($0):00", "13:00") })
        let first = try await store.changes(since: nil, limit: 2)
        let saved = try JSONDecoder().decode(Anchor.self, from: JSONEncoder().encode(first.anchor))
        try await store.delete([first.added[0].id])
        let second = try await elsewhere.changes(since: saved)
        #expect(first.hasMore)
        #expect(second.added.map(\.storedValue) == [2])
        #expect(second.deleted.map(\.id) == [first.added[0].id])
        await #expect(throws: HealthError.self) {
            try await HealthStore.test().changes(since: saved)
        }
    }
}
