import Foundation
import JSONText

/// The two families of the protocol's revisions.
enum Revision {
    /// Each request says which version it speaks.
    case stateless
    /// The client begins with `initialize`.
    case withHandshake

    static let versions = [statelessVersion] + handshakeVersions
    private static let statelessVersion = "2026-07-28"
    private static let handshakeVersions = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]
    private static let versionKey = "io.modelcontextprotocol/protocolVersion"
    private static let capabilitiesKey = "io.modelcontextprotocol/clientCapabilities"

    /// Throws where a request does not keep to the revision that it claims.
    init(of request: RPCRequest, headers: [String: String]?) throws(RPCError) {
        let meta = request.params["_meta"]
        let inBody = meta[Self.versionKey].string
        let inHeader = headers?["mcp-protocol-version"]
        if headers != nil, let inBody, inBody != inHeader {
            throw Self.mismatch(of: "MCP-Protocol-Version")
        }
        let version = inBody ?? inHeader
        if let version, !Self.versions.contains(version) {
            throw RPCError(
                .unknownVersion, "Genki does not speak this version of the protocol.",
                data: ["supported": Self.versions, "requested": version])
        }
        guard version == Self.statelessVersion || request.method == "server/discover" else {
            self = .withHandshake
            return
        }
        guard inBody != nil, meta[Self.capabilitiesKey].isObject else {
            throw RPCError(
                .invalidParams, "params._meta needs \(Self.versionKey) and \(Self.capabilitiesKey)."
            )
        }
        if let headers { try Self.check(headers, against: request) }
        self = .stateless
    }

    /// The version that the client asks for, or else the newest that has a handshake.
    static func handshakeVersion(for wanted: String?) -> String {
        handshakeVersions.first { $0 == wanted } ?? handshakeVersions[0]
    }

    /// A proxy may route by the headers, so they must say what the body does.
    private static func check(_ headers: [String: String], against request: RPCRequest)
        throws(RPCError)
    {
        guard headers["mcp-method"] == request.method else { throw mismatch(of: "Mcp-Method") }
        guard request.method == "tools/call", let name = request.params["name"].string else {
            return
        }
        let encoded = "=?base64?\(Data(name.utf8).base64EncodedString())?="
        guard [name, encoded].contains(headers["mcp-name"]) else { throw mismatch(of: "Mcp-Name") }
    }

    private static func mismatch(of header: String) -> RPCError {
        RPCError(.headerMismatch, "The header \(header) is missing, or does not match the body.")
    }
}
