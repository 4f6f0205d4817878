/// Turns the bytes of a value or a text into what they stand for.
package enum XMLText {
    private static let entities: [String: Unicode.Scalar] = [
        "lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'",
    ]

    /// Raw control characters, which XML forbids and some apps write, are dropped. An unknown entity stays as it is.
    package static func decode(_ bytes: Bytes, isAttribute: Bool = true) -> String {
        guard bytes.contains(where: { $0 == UInt8(ascii: "&") || $0 < 0x20 }) else {
            return bytes.string
        }
        var decoded: [UInt8] = []
        var index = 0
        while index < bytes.count {
            let byte = bytes[index]
            index += 1
            if byte == UInt8(ascii: "&"),
                let end = bytes[index...].prefix(10).firstIndex(of: UInt8(ascii: ";")),
                let scalar = scalar(bytes.part(index..<end).string)
            {
                decoded += scalar.utf8
                index = end + 1
            } else if byte == 0x09 || byte == 0x0A || byte == 0x0D {
                if byte == 0x0D, index < bytes.count, bytes[index] == 0x0A { continue }
                decoded.append(isAttribute ? 0x20 : byte == 0x0D ? 0x0A : byte)
            } else if byte >= 0x20 {
                decoded.append(byte)
            }
        }
        return String(decoding: decoded, as: UTF8.self)
    }

    private static func scalar(_ name: String) -> Unicode.Scalar? {
        guard name.hasPrefix("#") else { return entities[name] }
        let code =
            name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return code.flatMap { $0 == 0 ? nil : Unicode.Scalar($0) }
    }
}
