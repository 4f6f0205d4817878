import GenkiStore
import HealthKit
import Testing

/// Each runs in a process of its own, since the plain store is set up once from the environment.
struct PlainStoreTests {
    static func inTemporaryFolder(authorizing: String, _ body: (HealthStore) async throws -> Void)
        async throws
    {
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: folder) }
        setenv("GENKI_DATA", folder.path, 1)
        setenv("GENKI_APP", "Pedometer", 1)
        setenv("GENKI_AUTHORIZE", authorizing, 1)
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO)
        try await body(HealthStore(folder: folder))
    }

    @Test func `with GENKI_AUTHORIZE it saves into GENKI_DATA`() async {
        await #expect(processExitsWith: .success) {
            try await PlainStoreTests.inTemporaryFolder(authorizing: "all") { person in
                try await authorizedStore().save(steps(5, 0, 1))
                #expect(
                    try await person.samples(of: .stepCount).map(\.source.name) == ["Pedometer"])
            }
        }
    }

    @Test func `with no terminal it refuses, and leaves the request for the person`() async {
        await #expect(processExitsWith: .success) {
            try await PlainStoreTests.inTemporaryFolder(authorizing: "") { person in
                try await person.save(Sample(.stepCount, 5, from: hour(0), to: hour(1)))
                let store = try await authorizedStore()
                #expect(store.authorizationStatus(for: stepType) == .sharingDenied)
                #expect(try await store.samples().isEmpty)
                #expect(
                    try await person.clients().first?.pending == [
                        .read(.stepCount), .write(.stepCount),
                    ])
            }
        }
    }
}
