import Foundation

/// An address on this server. Interpolated values are percent-encoded, so they can only ever be one
/// part of it.
struct Link: ExpressibleByStringInterpolation, Sendable {
    let address: String

    init(stringLiteral address: StaticString) { self.address = "\(address)" }
    init(stringInterpolation: StringInterpolation) { address = stringInterpolation.address }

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
