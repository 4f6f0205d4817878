import Foundation

/// A walk that the server knows of, such as one that a clinic measured. A correction has a higher
/// version.
struct ServerWalk {
    let id: String
    let version: Int
    let steps: Double
    let span: DateInterval
}

protocol StepServer: Sendable {
    func upload(added: [UUID: Double], deleted: [UUID]) async throws
    func walks() async throws -> [ServerWalk]
}
