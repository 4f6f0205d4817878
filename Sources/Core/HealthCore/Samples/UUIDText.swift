import Foundation

// Files have a UUID on every line, and Foundation's own conversions would take a third of the time.
extension UUID {
    package static let textLength = 36

    private static let digits = Array("0123456789abcdef".utf8)
    private static let bitsPerDigit: UInt8 = 4

    /// In lower case, as Genki writes UUIDs everywhere.
    package var text: String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(Self.textLength)
        write(to: &bytes)
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Reads only what ``text`` gives.
    package init?(text: UnsafeRawBufferPointer) {
        guard text.count == Self.textLength else { return nil }
        var id: uuid_t = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        let isValid = withUnsafeMutableBytes(of: &id) { bytes in
            var place = 0
            for index in bytes.indices {
                if Self.hasHyphen(before: index) {
                    guard text[place] == UInt8(ascii: "-") else { return false }
                    place += 1
                }
                guard let high = Self.value(ofDigit: text[place]),
                    let low = Self.value(ofDigit: text[place + 1])
                else { return false }
                bytes[index] = high << Self.bitsPerDigit | low
                place += 2
            }
            return true
        }
        guard isValid else { return nil }
        self.init(uuid: id)
    }

    package func write(to text: inout [UInt8]) {
        var place = text.count
        text += repeatElement(UInt8(ascii: "-"), count: Self.textLength)
        let digits = Self.digits
        withUnsafeBytes(of: uuid) { bytes in
            for index in bytes.indices {
                if Self.hasHyphen(before: index) { place += 1 }
                text[place] = digits[Int(bytes[index]) / 16]
                text[place + 1] = digits[Int(bytes[index]) % 16]
                place += 2
            }
        }
    }

    private static func hasHyphen(before byte: Int) -> Bool {
        byte == 4 || byte == 6 || byte == 8 || byte == 10
    }

    private static func value(ofDigit digit: UInt8) -> UInt8? {
        let number = digit &- UInt8(ascii: "0")
        let letter = digit &- UInt8(ascii: "a")
        guard number < 10 || letter < 6 else { return nil }
        return number < 10 ? number : letter &+ 10
    }
}
