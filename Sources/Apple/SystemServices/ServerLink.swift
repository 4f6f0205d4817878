import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// The way to the person's own server.
public protocol ServerLink: Sendable {
    /// - Parameter certificateHash: The SHA-256 of the only certificate to accept, in lower-case
    ///   hexadecimal. With nil the system's trust decides.
    func send(_ request: URLRequest, certificateHash: String?) async throws -> (Data, URLResponse)
}
