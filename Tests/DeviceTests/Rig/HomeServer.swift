import Credentials
import DeviceHealth
import Fixtures
import Foundation
import FoundationNetworking
import GenkiStore
import HTTPServer
import HealthKit
import Sharing
import SyncClient
import SystemServices

@testable import WebApp

/// A real server on loopback, with a store on disk.
@MainActor
final class HomeServer {
    let store: HealthStore
    private let folder: Folder
    private let address: URL
    private let serving: Task<Void, any Error>

    init(clock: TestClock) throws {
        folder = try Folder()
        store = try HealthStore(
            folder: folder.url.appending(path: "store"), options: .test(clock: clock))
        let listener = try Listener(host: "127.0.0.1", port: 0)
        let site = Site(store: store, address: SiteAddress(host: "127.0.0.1", port: listener.port))
        let server = Server(scratchFolder: NSTemporaryDirectory()) { await site.admit($0) }
        address = URL(string: "http://127.0.0.1:\(listener.port)") ?? folder.url
        serving = Task { try await server.run(on: listener, tls: nil) {} }
    }

    deinit { serving.cancel() }

    func code(for name: String = "iPhone") async throws -> PairingCode {
        let token = try await store.write {
            try $0.createToken(named: name, permissions: [.actAsPhone])
        }
        return PairingCode(server: address, token: token, certificateHash: nil)
    }

    func backUp() async throws { try await store.backUp(to: folder.url.appending(path: "backup")) }

    func restore() async throws {
        try await HealthStore.restore(
            folder.url.appending(path: "backup"), to: folder.url.appending(path: "store"))
    }
}

/// The way from the phone to its server, on which a test can make things go wrong.
final class Network: ServerLink {
    enum Fault: CaseIterable {
        case requestLost, replyLost, serverBusy, signInPage, requestCut, requestDoubled
    }

    /// Is asked before each request.
    let nextFault = Shared<@Sendable () async throws -> Fault?> { nil }
    /// Makes a page say what no sample of `TestPhone` can.
    let rewrite = Shared<@Sendable (String) -> String> { $0 }
    let bodies = Shared<[String]>([])
    let pinnedHashes = Shared<Set<String?>>([])

    func send(_ request: URLRequest, certificateHash: String?) async throws -> (Data, URLResponse) {
        let body = rewrite.value(String(decoding: request.httpBody ?? Data(), as: UTF8.self))
        var request = request
        request.httpBody = Data(body.utf8)
        bodies.value.append(body)
        pinnedHashes.value.insert(certificateHash)
        switch try await nextFault.value() {
        case nil:
            break
        case .requestLost:
            throw URLError(.notConnectedToInternet)
        case .replyLost:
            _ = try await Self.post(request)
            throw URLError(.timedOut)
        case .serverBusy:
            return try reply(503, #"{"detail": "The store is busy."}"#, to: request)
        case .signInPage:
            return try reply(200, "<html>Welcome to the hotel</html>", to: request)
        case .requestCut:
            var cut = request
            cut.httpBody = request.httpBody.map { $0.prefix($0.count / 2) }
            _ = try await Self.post(cut)
            throw URLError(.networkConnectionLost)
        case .requestDoubled:
            _ = try await Self.post(request)
        }
        return try await Self.post(request)
    }

    /// In a task of its own, since cancelling a request can deadlock `URLSession` on Linux.
    private static func post(_ request: URLRequest) async throws -> (Data, URLResponse) {
        try await Task { try await URLSession.shared.data(for: request) }.value
    }

    private func reply(_ status: Int, _ body: String, to request: URLRequest) throws -> (
        Data, URLResponse
    ) {
        guard let url = request.url,
            let response = HTTPURLResponse(
                url: url, statusCode: status, httpVersion: nil, headerFields: nil)
        else { throw URLError(.badURL) }
        return (Data(body.utf8), response)
    }
}

/// A phone's sync with no screens around it. Each call is a new launch of the app.
@MainActor
struct PairedPhone {
    let person: Person
    let pairing: SyncClient.Pairing
    var pageCapacity = 10_000

    init(_ person: Person, code: PairingCode, groups: Set<SyncGroup> = Set(SyncGroup.allCases))
        async throws
    {
        self.person = person
        pairing = SyncClient.Pairing(code: code, groups: groups)
        try await HKHealthStore().ask(for: groups.need.and(.caffeine))
    }

    var caffeineLog: HealthKitCaffeineLog {
        HealthKitCaffeineLog(
            HKHealthStore(), in: person.surroundings(of: "phone"), telling: Broadcast())
    }

    @discardableResult
    func sync() async throws -> Syncer.Status {
        let surroundings = person.surroundings(of: "phone")
        let health = HKHealthStore()
        let caffeine = caffeineLog
        var syncer = Syncer(
            health,
            walk: HealthKitWalkLog(
                health, in: surroundings, hasWholeHistory: true, telling: Broadcast()),
            caffeine: caffeine, link: person.network, in: surroundings)
        syncer.pageCapacity = pageCapacity
        try await syncer.sync(pairing)
        try await caffeine.saveToHealth()
        return try syncer.status(of: pairing)
    }
}
