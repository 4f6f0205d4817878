import Foundation

/// An address on this server. Interpolated values are percent-encoded, so they can only ever be one
/// part of it.
struct Link: ExpressibleByStringInterpolation, Sendable {
    let address: String

    init(stringLiteral address: StaticString) { self.address = "\(address)" }
    init(stringInterpolation: StringInterpolation) { address = stringInterpolation.address }

    private init(address: String) { self.address = address }

    /// For an address that has no query yet.
    func with(query: Link) -> Link { Link(address: "\(address)?\(query.address)") }

    /// The element of the page that has an id.
    func at(_ id: StaticString) -> Link { Link(address: "\(address)#\(id)") }

    struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var address = ""

        init(literalCapacity: Int, interpolationCount: Int) {}

        mutating func appendLiteral(_ literal: StaticString) { address += "\(literal)" }

        mutating func appendInterpolation(_ value: some CustomStringConvertible) {
            address +=
                value.description.addingPercentEncoding(withAllowedCharacters: .unreserved) ?? ""
        }
    }
}

extension CharacterSet {
    /// What means nothing special in any part of an address.
    fileprivate static let unreserved = CharacterSet(charactersIn: "a"..."z")
        .union(CharacterSet(charactersIn: "A"..."Z"))
        .union(CharacterSet(charactersIn: "0123456789-._"))
}
