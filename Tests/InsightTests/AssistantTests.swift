import Assistant
import Fixtures
import GenkiStore
import JSONText
import Testing

struct AssistantTests {
    private static let meta: JSON = [
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientCapabilities": [:] as JSON,
    ]

    let store: HealthStore
    let server: MCPServer

    init() async throws {
        store = try await .with([
            reading(.stepCount, 500, on: mayDay),
            reading(.stepCount, 450, on: mayDay, by: "iPhone"),
            reading(.bodyMass, 31337, on: mayDay), workout(minutes: 31337, on: mayDay),
            reading(.dietaryCaffeine, 31337, on: mayDay), reading(.heartRate, 31337, on: mayDay),
        ])
        server = MCPServer(store: store, permissions: [.readEverything])
    }

    private func send(
        _ method: String, _ params: JSON = [:], headers: [String: String]? = nil,
        to other: MCPServer? = nil
    ) async throws -> MCPServer.Reply {
        let message: JSON = ["jsonrpc": "2.0", "id": 7, "method": method, "params": params]
        return try #require(
            await (other ?? server).reply(to: Array(message.text.utf8), headers: headers))
    }

    private func call(_ tool: String, _ arguments: JSON, on other: MCPServer? = nil) async throws
        -> JSON
    {
        try await send("tools/call", ["name": tool, "arguments": arguments], to: other).json[
            "result"]
    }

    @Test func `records are kept from an assistant unless the person names them`() async throws {
        try await store.importing(labResult(name: "Secret").text)
        try await store.importing(autoExport(stateOfMind: [moodEntry()]))
        let day: JSON = ["date": "2024-05-01"]
        #expect(try await !send("tools/list").json.text.contains(#""name":"records""#))
        #expect(try await call("records", ["kind": "lab"])["isError"] == .bool(true))
        #expect(try await call("summary", ["measure": "mood"])["isError"] == .bool(true))
        #expect(try await !call("day", day).text.contains(/Secret|mood/))

        let trusted = MCPServer(store: store, permissions: [.readEverything, .readRecords])
        #expect(try await send("tools/list", to: trusted).json.text.contains(#""name":"records""#))
        let answer = try await call("records", ["kind": "lab"], on: trusted)["structuredContent"]
        #expect(answer["records"].elements.map { $0["name"].string } == ["Secret"])
        #expect(try await call("day", day, on: trusted).text.contains("Secret"))
    }

    @Test func `statistics count once and have their unit`() async throws {
        let result = try await call("statistics", ["type": "steps", "by": "month"])
        let answer = result["structuredContent"]
        #expect(
            answer["unit"].string == "count"
                && answer["intervals"].elements.map { $0["sum"].number } == [500])
        #expect(result["content"].elements[0]["text"].string == answer.text)
    }

    @Test func `the handshake answers with the version asked for, or its newest`() async throws {
        for (asked, given) in [("2024-11-05", "2024-11-05"), ("1999-01-01", "2025-11-25")] {
            let result = try await send("initialize", ["protocolVersion": asked]).json["result"]
            #expect(result["protocolVersion"].string == given && result["resultType"].isNull)
        }
    }

    @Test func `the stateless revision marks its results, and keeps lists private`() async throws {
        for method in ["server/discover", "tools/list"] {
            let result = try await send(method, ["_meta": Self.meta]).json["result"]
            #expect(
                [result["resultType"].string, result["cacheScope"].string] == [
                    "complete", "private",
                ])
        }
    }

    @Test func `a request that breaks its revision gets the protocol's error and status`()
        async throws
    {
        let headers = [
            "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": "day",
        ]
        var later = Self.meta
        later["io.modelcontextprotocol/protocolVersion"] = "2099-01-01".json
        let replies = [
            try await send("server/discover"),
            try await send("tools/list", ["_meta": later]),
            try await send("ping", ["_meta": Self.meta]),
            try await send("tools/list", ["_meta": Self.meta], headers: headers),
            try await send("tools/call", ["_meta": Self.meta, "name": "trend"], headers: headers),
            try await send("tools/call", ["_meta": Self.meta, "name": "day"], headers: headers),
            try await send("tools/call", ["name": "erase"]),
        ]
        #expect(
            replies.map { $0.json["error"]["code"].integer } == [
                -32602, -32022, -32601, -32020, -32020, nil, -32602,
            ])
        #expect(replies.map(\.status) == [400, 400, 404, 400, 400, 200, 200])
        #expect(replies.allSatisfy { $0.json["id"].integer == 7 })
    }

    @Test(arguments: [
        (#"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#, nil),
        (#"{"jsonrpc": "2.0", "id": 1, "result": {}}"#, nil),
        ("{", -32700), ("[]", -32600),
        (#"{"jsonrpc": "2.0", "id": null, "method": "ping"}"#, -32600),
    ])
    func `a notification gets no answer, and nonsense an error`(text: String, code: Int?) async {
        let reply = await server.reply(to: Array(text.utf8))
        #expect(reply?.json["error"]["code"].integer == code && (reply == nil) == (code == nil))
    }

    @Test(arguments: [
        ("statistics", #"{"type": "stepps"}"#, "Did you mean “steps”?"),
        ("statistics", #"{"type": "steps", "form": "2024"}"#, "Did you mean “from”?"),
        ("statistics", #"{"type": "steps", "from": "2020", "to": "2024"}"#, "over 400 intervals"),
        ("compare", #"{"first": "steps", "second": "sleep", "lag": 0.5}"#, "a whole number"),
        ("trend", "{}", "“measure” is missing."),
    ])
    func `a mistake is told to the model, which can mend it`(
        tool: String, arguments: String, hint: String
    ) async throws {
        let result = try await call(tool, JSON(parsing: arguments.utf8))
        #expect(result["isError"].bool == true && result["content"].text.contains(hint))
    }

    @Test func `no tool shows a type that is not allowed, and each says so when asked for it`()
        async throws
    {
        let limited = MCPServer(store: store, permissions: [.read(.stepCount)])
        let open: [(String, JSON)] = [("measures", [:]), ("day", ["date": "2024-05-01"])]
        for (tool, arguments) in open {
            #expect(try await call(tool, arguments).text.contains("31337"))
            let text = try await call(tool, arguments, on: limited).text
            #expect(text.contains("allows only some types"))
            #expect(
                text.contains("stepCount") && !text.contains("31337") && !text.contains("bodyMass"))
        }
        let refused: [(String, JSON)] = [
            ("statistics", ["type": "weight"]), ("summary", ["measure": "weight"]),
            ("trend", ["measure": "bedtime"]),
            ("compare", ["first": "steps", "second": "weight"]), ("related", ["measure": "weight"]),
            ("workouts", [:]),
        ]
        for (tool, arguments) in refused {
            #expect(
                try await call(tool, arguments, on: limited)["content"].text.contains(
                    "has not allowed"))
        }
    }

    @Test func `years of days come as the latest four hundred`() async throws {
        try await store.save((mayDay - 500..<mayDay).map { reading(.stepCount, 1, on: $0) })
        let days = try await call("statistics", ["type": "steps"])["structuredContent"]["intervals"]
        let values = try await call("summary", ["measure": "steps", "from": "2000"])[
            "structuredContent"]["values"]
        #expect([days, values].map(\.elements.count) == [400, 400])
    }
}
