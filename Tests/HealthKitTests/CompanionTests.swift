import Combine
import OSLog
import Testing
import Wording
import os.log

struct CompanionTests {
    final class Model: ObservableObject {
        @Published var count = 1
    }

    @Test func `a published property announces changes until the subscription is released`() {
        var seen = [Int]()
        var warnings = [Int]()
        var subscriptions = Set<AnyCancellable>()
        let model = Model()
        model.$count.removeDuplicates().map { $0 * 10 }.sink { seen.append($0) }.store(
            in: &subscriptions)
        model.objectWillChange.sink { warnings.append(model.count) }.store(in: &subscriptions)
        model.count = 2
        model.count = 2
        subscriptions = []
        model.count = 3
        #expect(seen == [10, 20] && warnings == [1, 2])
    }

    @Test func `a subject is silent after its completion, and a future repeats its value`() {
        var events: [String] = []
        let subject = PassthroughSubject<Int, Never>()
        let subscription = subject.dropFirst().sink(
            receiveCompletion: { _ in events.append("end") },
            receiveValue: { events.append("\($0)") })
        subject.send(1)
        subject.send(2)
        subject.send(completion: .finished)
        subject.send(3)
        subscription.cancel()
        _ = Future<String, Never> { $0(.success("late")) }.sink { events.append($0) }
        #expect(events == ["2", "end", "late"])
    }

    @Test func `values can be received on a queue`() async throws {
        let inbox = Inbox<Int>()
        let queue = DispatchQueue(label: "receiver")
        let subscription = CurrentValueSubject<Int, Never>(7).receive(on: queue).sink { value in
            dispatchPrecondition(condition: .onQueue(queue))
            inbox.put(value)
        }
        #expect(try await inbox.next() == 7)
        subscription.cancel()
    }

    @Test func `an NSError can be made without arguments`() {
        let error = NSError()
        #expect(error.domain.isEmpty && error.code == 0)
    }

    @Test func `a logger writes to standard error and hides what is private`() async {
        let result = await #expect(processExitsWith: .success, observing: [\.standardErrorContent])
        {
            Logger(subsystem: "app", category: "sync").error(
                "\(2.5, format: .fixed(precision: 2)) for \("name", privacy: .private)")
            os_log("%{public}@ is %.1f%% of %{private}d", type: .info, "this", 12.34, 5)
        }
        let text = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(text.contains("[app:sync] error: 2.50 for <private>\n"))
        #expect(text.contains("info: this is 12.3% of <private>\n"))
    }
}
