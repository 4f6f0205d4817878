import CryptoKit
import Foundation
import Security
import SystemServices

struct PinningLink: ServerLink {
    func send(_ request: URLRequest, certificateHash: String?) async throws -> (Data, URLResponse) {
        let session = URLSession(
            configuration: .ephemeral, delegate: certificateHash.map(Pin.init(hash:)),
            delegateQueue: nil)
        defer { session.finishTasksAndInvalidate() }
        return try await session.data(for: request)
    }
}

/// Accepts one certificate, and no other.
private final class Pin: NSObject, URLSessionDelegate {
    private let pinnedHash: String

    init(hash: String) { pinnedHash = hash }

    func urlSession(_ session: URLSession, didReceive challenge: URLAuthenticationChallenge) async
        -> (URLSession.AuthChallengeDisposition, URLCredential?)
    {
        guard let trust = challenge.protectionSpace.serverTrust,
            let leaf = (SecTrustCopyCertificateChain(trust) as? [SecCertificate])?.first,
            Self.sha256(of: leaf) == pinnedHash
        else { return (.cancelAuthenticationChallenge, nil) }
        return (.useCredential, URLCredential(trust: trust))
    }

    private static func sha256(of certificate: SecCertificate) -> String {
        let digest = SHA256.hash(data: SecCertificateCopyData(certificate) as Data)
        return digest.map { String(format: "%02x", $0) }.joined()
    }
}
