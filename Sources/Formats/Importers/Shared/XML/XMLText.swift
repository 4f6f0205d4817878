/// Turns the bytes of a value or a text into what they stand for.
package enum XMLText {
    private static let entities: [String: Unicode.Scalar] = [
        "lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'",
    ]
    /// With its semicolon, and without its ampersand.
    private static let longestEntity = 10

    /// Raw control characters, which XML forbids and some apps write, are dropped. An unknown
    /// entity stays as it is.
    package static func decode(_ bytes: Bytes, isAttribute: Bool = true) -> String {
        guard bytes.contains(where: { $0 == UInt8(ascii: "&") || $0 < ASCII.space }) else {
            return bytes.string
        }
        var decoded: [UInt8] = []
        var unread = bytes[...]
        while let byte = unread.popFirst() {
            switch byte {
            case UInt8(ascii: "&"):
                let scalar = takeEntity(from: &unread) ?? "&"
                decoded += scalar.utf8
            case ASCII.carriageReturn where unread.first == ASCII.lineFeed:
                continue
            case ASCII.carriageReturn, ASCII.lineFeed:
                decoded.append(isAttribute ? ASCII.space : ASCII.lineFeed)
            case ASCII.tab:
                decoded.append(isAttribute ? ASCII.space : ASCII.tab)
            case ..<ASCII.space:
                continue
            default:
                decoded.append(byte)
            }
        }
        return String(decoding: decoded, as: UTF8.self)
    }

    /// Reads what follows an ampersand, where that is an entity.
    private static func takeEntity(from unread: inout Bytes.SubSequence) -> Unicode.Scalar? {
        guard let semicolon = unread.prefix(longestEntity).firstIndex(of: UInt8(ascii: ";")),
            let scalar = scalar(named: Bytes(rebasing: unread[..<semicolon]).string)
        else { return nil }
        unread = unread[(semicolon + 1)...]
        return scalar
    }

    private static func scalar(named name: String) -> Unicode.Scalar? {
        guard name.hasPrefix("#") else { return entities[name] }
        let code =
            name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        guard let code, code != 0 else { return nil }
        return Unicode.Scalar(code)
    }
}
