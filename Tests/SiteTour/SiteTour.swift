import Credentials
import Exporters
import Foundation
import GenkiExport
import GenkiStore
import HTTPServer
import JSONText
import Platform
import Reports
import WebApp

/// Shows everything in a store: every page, every answer of the API and every export. The tests
/// and the fuzzer use it to find a stored value that traps.
@MainActor
package struct SiteTour {
    /// A request that the server answered as its own fault.
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    private let store: HealthStore
    private let site: Site
    private var headers = ["host": "localhost"]

    package init(of store: HealthStore) async throws {
        self.store = store
        site = Site(store: store, address: SiteAddress(host: "127.0.0.1", port: 80))

        let token = try await store.write {
            try $0.createToken(named: "tour", permissions: [.readEverything, .readRecords])
        }
        headers["authorization"] = "Bearer " + token

        guard let origin = Origin("http://localhost"),
            let key = site.signInLink(at: origin).split(separator: "=").last
        else { throw Failure(description: "There is no link to sign in with.") }
        let welcome = await get(Stop("/", ["key": String(key)]))
        headers["cookie"] = welcome.headers["Set-Cookie"]
    }

    /// - Returns: The paths that were shown, and not refused.
    @discardableResult
    package func run() async throws -> Set<String> {
        var shown: Set<String> = []
        for stop in try await store.read(Stop.all) {
            let status = await get(stop).status
            guard status.rawValue < Status.internalServerError.rawValue else {
                throw Failure(description: "\(stop) gave \(status).")
            }
            if status == .ok { shown.insert(stop.path) }
        }
        try await store.read(Self.exportEverything)
        return shown
    }

    private func get(_ stop: Stop) async -> Response {
        var request = Request("GET", stop.path)
        request.headers = headers
        request.query = stop.query.map(URLQueryItem.init)
        switch await site.admit(request) {
        case .refuse(let refusal): return refusal
        case .accept(_, _, _, let answer): return await answer(request)
        }
    }

    @Sendable private nonisolated static func exportEverything(from snapshot: Snapshot) throws {
        let output = BufferedOutput(try File(writing: "/dev/null"))
        for format in ExportFormat.allCases {
            try snapshot.export(nil, matching: .all, as: format, to: output)
        }
        _ = try snapshot.exportChanges(since: nil, output.write(bytes:))
    }
}
