import HealthCore
import ImportSupport

/// Makes the digests of an import's routes on another core, while its daily tallies are worked out.
final class BackgroundDigests {
    private struct Route {
        let detailID: Int
        let detail: BlobReference
    }

    /// The digests wait in memory, and take about two kilobytes each.
    private static let limit = 10_000

    private let spool: Spool
    private let job = BackgroundJob()
    private var routes: [Route] = []
    /// These belong to the job while there is one.
    private var rows: [DigestRow] = []

    init(of spool: Spool) { self.spool = spool }

    /// - Returns: False where there is no room, so that the caller must make the digest.
    func add(routeOf detail: BlobReference, detailID: Int) -> Bool {
        guard routes.count < Self.limit else { return false }
        routes.append(Route(detailID: detailID, detail: detail))
        return true
    }

    /// Makes the digests while `body` runs, and then stores them.
    func store(in transaction: Transaction, after body: () throws -> Void) throws {
        guard !routes.isEmpty else { return try body() }
        try job.start { self.rows = try self.routes.compactMap(self.row) }
        let outcome = Result(catching: body)
        try job.finish()
        try outcome.get()
        try rows.forEach(transaction.store)
    }

    private func row(of route: Route) throws -> DigestRow? {
        guard case .json(let json, let blob) = try spool.detail(route.detail) else { return nil }
        return try DigestRow(
            ofRoute: spool.blob(blob), detail: .init(parsing: json.utf8), id: route.detailID)
    }
}
