import Foundation
import HealthCore

/// Where maps get their streets from.
package struct TileServer: Equatable, Sendable {
    package static let example = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
    private static let placeholders = ["{z}", "{x}", "{y}"]

    /// With `{z}`, `{x}` and `{y}` in it.
    package let address: String
    /// The scheme, host and port.
    package let origin: String

    init(_ address: String) throws {
        guard Self.placeholders.allSatisfy(address.contains), let origin = Self.origin(of: address)
        else {
            throw HealthError(.invalid, "Write the tile server like \(Self.example), or `off`.")
        }
        self.address = address
        self.origin = origin
    }

    private static func origin(of address: String) -> String? {
        guard let parts = URLComponents(string: address), parts.user == nil else { return nil }
        guard let scheme = parts.scheme, ["http", "https"].contains(scheme) else { return nil }
        // The origin goes into a security header, so it may have only a host's letters.
        guard let host = parts.encodedHost, !host.isEmpty, host.allSatisfy(isHostLetter) else {
            return nil
        }
        guard let port = parts.port else { return "\(scheme)://\(host)" }
        return "\(scheme)://\(host):\(port)"
    }

    private static func isHostLetter(_ letter: Character) -> Bool {
        letter.isASCII && (letter.isLetter || letter.isNumber || letter == "." || letter == "-")
    }
}
