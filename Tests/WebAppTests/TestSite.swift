import Fixtures
import Foundation
import GenkiStore
import HTTPServer
import JSONText
import Platform
import Testing

@testable import WebApp

/// A site on a store in memory, reached without a socket.
@MainActor struct TestSite {
    struct Answer {
        let status: Status
        let headers: [String: String]
        let body: Response.Body

        var text: String {
            guard case .bytes(let bytes) = body else { return "" }
            return String(decoding: bytes, as: UTF8.self)
        }
    }

    let clock = TestClock(at("2024-06-01 12:00"))
    let store: HealthStore
    let site: Site

    init(address: SiteAddress = SiteAddress(host: "127.0.0.1", port: 80)) throws {
        store = try .inMemory(options: .test(clock: clock))
        site = Site(store: store, address: address)
    }

    func send(
        _ method: String, _ path: String, _ headers: [String: String] = [:],
        query: [String: String] = [:], body: String = ""
    ) async throws -> Answer {
        var request = Request(method, path)
        request.headers = headers.merging(["host": "localhost"]) { given, _ in given }
        request.query = query.map(URLQueryItem.init)
        let response: Response
        switch await site.admit(request) {
        case .refuse(let refusal):
            response = refusal
        case .accept(_, let toDisk, _, let answer):
            request.body = Array(body.utf8)
            request.upload = toDisk ? try File.scratch(in: NSTemporaryDirectory()) : nil
            try request.upload?.write(request.body, at: 0)
            response = await answer(request)
        }
        return Answer(status: response.status, headers: response.headers, body: response.body)
    }

    /// The header that a new token is sent in.
    func token(_ name: String, _ permissions: Set<Permission>) async throws -> [String: String] {
        let secret = try await store.write {
            try $0.createToken(named: name, permissions: permissions)
        }
        return ["authorization": "Bearer " + secret]
    }

    func cookie() async throws -> String {
        let answer = try await send("GET", "/", query: ["key": site.gatekeeper.signInKey])
        return try #require(answer.headers["Set-Cookie"])
    }
}

/// A signed-in page that listens to its events and posts forms, as `live.js` does.
@MainActor final class TestTab {
    struct Event {
        let name: String
        let data: JSON
    }

    private let site: TestSite
    private let headers: [String: String]
    private let serving: Task<Void, Never>
    private var events: AsyncStream<Event>.Iterator

    /// Returns once the server knows the tab.
    init(on site: TestSite, greets: Bool = true) async throws {
        self.site = site
        headers = [
            "cookie": try await site.cookie(), "origin": "http://localhost", "genki-tab": "1",
        ]
        let answer = try await site.send("GET", "/events", headers, query: ["tab": "1"])
        guard case .events(let produce) = answer.body else {
            throw Problem(answer.status, answer.text)
        }
        let stream = EventStream()
        serving = Task {
            await produce(stream)
            stream.finish()
        }
        events = Self.events(in: stream).makeAsyncIterator()
        try await next("change")
        if greets { try await post("/hello") }
    }

    deinit { serving.cancel() }

    func page(_ path: String, _ query: [String: String] = [:]) async throws -> TestSite.Answer {
        try await site.send("GET", path, headers, query: query)
    }

    @discardableResult
    func post(_ path: String, _ fields: KeyValuePairs<String, String> = [:]) async throws
        -> TestSite.Answer
    {
        let pairs = fields.map { name, value in
            let encoded = value.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? ""
            return "\(name)=\(encoded.replacing("%20", with: "+"))"
        }
        return try await site.send("POST", path, headers, body: pairs.joined(separator: "&"))
    }

    func upload(_ text: String, named name: String) async throws {
        _ = try await site.send("POST", "/import", headers, query: ["name": name], body: text)
    }

    /// Waits for the next event of that name.
    @discardableResult
    func next(_ name: String) async throws -> JSON {
        var events = events
        defer { self.events = events }
        while let event = await events.next(isolation: #isolation) {
            if event.name == name { return event.data }
        }
        throw Problem(.notFound, "The events ended before “\(name)”.")
    }

    /// Waits for a dialog of that kind, and sends a form to it.
    /// - Returns: The dialog's HTML.
    @discardableResult
    func answerDialog(
        _ kind: String, with fields: KeyValuePairs<String, String> = ["choice": "yes"]
    ) async throws -> String {
        let sheet = try await next("sheet")
        let html = try #require(sheet["html"].string)
        try #require(html.contains("data-sheet=\"\(kind)\""), "\(html)")
        try await post("/sheets/\(sheet["number"].text)", fields)
        return html
    }

    /// Waits until a change in the store makes a condition hold.
    func waitUntil(_ condition: () async throws -> Bool) async throws {
        while try await !condition() {
            try await next("change")
        }
    }

    /// Taking from a stream blocks, so it gets a thread.
    private nonisolated static func events(in stream: EventStream) -> AsyncStream<Event> {
        AsyncStream { continuation in
            Thread.detachNewThread {
                while let bytes = stream.take(atMost: .max) {
                    let text = String(decoding: bytes, as: UTF8.self)
                    for match in text.matches(of: /event: (\w+)\ndata: (.*)\n/) {
                        let data = try? JSON(parsing: match.2.utf8)
                        continuation.yield(Event(name: String(match.1), data: data ?? .null))
                    }
                }
                continuation.finish()
            }
        }
    }
}
