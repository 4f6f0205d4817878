import Foundation
import HealthCore
import Sharing
import SystemServices

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Posts pages to the person's server, and puts its refusals into words.
struct ServerConnection: Sendable {
    struct Receipt: Decodable {
        let skipped: Int
        let warnings: [String]
        let app: SyncAnswer
    }

    private struct Refusal: Decodable {
        let detail: String
    }

    private enum Status {
        static let accepted = 200..<300
        static let unknownToken = 401
        static let unknownRoute = 404
        static let badEntry = 422
    }

    /// iOS grants about 30 seconds in the background.
    private static let longestSilence = 20.0

    let code: PairingCode
    let link: any ServerLink

    /// The server refuses a whole page for one impossible sample, which Health would offer for
    /// ever. So the page goes again, for the server to skip and name that one.
    func post(_ body: Data) async throws -> Receipt {
        var reply = try await send(body, skippingBadEntries: false)
        if reply.status == Status.badEntry {
            reply = try await send(body, skippingBadEntries: true)
        }
        guard Status.accepted.contains(reply.status) else {
            throw refusal(reply.status, reply.body)
        }
        // A hotel's sign-in page says 200 too.
        guard let receipt = try? JSONDecoder().decode(Receipt.self, from: reply.body) else {
            throw HealthError(.invalid, "What answers at \(code.host) is not Genki.")
        }
        return receipt
    }

    private func send(_ body: Data, skippingBadEntries: Bool) async throws -> (
        status: Int, body: Data
    ) {
        var url = code.server.appending(path: "api/v1/sync")
        if skippingBadEntries {
            url.append(queryItems: [URLQueryItem(name: "partial", value: "true")])
        }
        var request = URLRequest(url: url, timeoutInterval: Self.longestSilence)
        request.httpMethod = "POST"
        request.httpBody = body
        request.setValue("Bearer \(code.token)", forHTTPHeaderField: "Authorization")
        request.setValue("application/json", forHTTPHeaderField: "Content-Type")
        do {
            let (body, response) = try await link.send(
                request, certificateHash: code.certificateHash)
            return ((response as? HTTPURLResponse)?.statusCode ?? 0, body)
        } catch let error as URLError {
            try Task.checkCancellation()
            throw unreachable(error)
        }
    }

    private func unreachable(_ error: URLError) -> HealthError {
        // The link cancels a connection whose certificate is not the pinned one.
        let distrust: [URLError.Code] = [
            .serverCertificateUntrusted, .secureConnectionFailed, .cancelled,
        ]
        guard distrust.contains(error.code) else {
            return HealthError(
                .busy, "\(code.host) cannot be reached. Is Genki running there?")
        }
        return HealthError(
            .notAuthorized, "The certificate of \(code.host) is not the one to trust. Pair again.")
    }

    private func refusal(_ status: Int, _ body: Data) -> HealthError {
        switch status {
        case Status.unknownToken:
            return HealthError(
                .notAuthorized, "Your server no longer knows this phone. Pair again.")
        case Status.unknownRoute:
            return HealthError(.notFound, "Your server's Genki is too old for this app. Update it.")
        default:
            let detail = (try? JSONDecoder().decode(Refusal.self, from: body))?.detail
            return HealthError(.invalid, "Your server refused: \(detail ?? String(status))")
        }
    }
}
