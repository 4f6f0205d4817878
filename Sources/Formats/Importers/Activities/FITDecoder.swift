/// Takes a FIT file apart into messages of integer fields, and checks its CRC.
package struct FITDecoder {
    struct Message {
        let number: Int
        /// By field number. Fields that hold their type's "invalid" value are left out.
        var fields: [UInt8: Int] = [:]
    }

    static let timestampField: UInt8 = 253

    private struct Definition {
        let number: Int
        let isBigEndian: Bool
        let fields: [(number: UInt8, size: Int, type: UInt8)]
        let developerSize: Int
    }

    private var rest: ArraySlice<UInt8>
    private var definitions: [UInt8: Definition] = [:]
    private var clock = 0

    /// Calls `body` with the messages of each file in a chain.
    static func decode(_ bytes: [UInt8], _ body: ([Message]) throws -> Void) throws {
        var rest = bytes[...]
        repeat {
            let header = Array(rest.prefix(12))
            guard header.count == 12, header[0] >= 12, header[8...].elementsEqual(".FIT".utf8)
            else {
                throw Damage("byte \(rest.startIndex): this is not a FIT header")
            }
            let size = Int(header[0]) + integer(header[4..<8], isBigEndian: false)
            guard rest.count >= size + 2 else {
                throw Damage("byte \(rest.endIndex): it breaks off")
            }
            guard crc(of: rest.prefix(size + 2)) == 0 else {
                throw Damage("its checksum is wrong, so it is corrupt")
            }
            var decoder = FITDecoder(rest: rest.prefix(size).dropFirst(Int(header[0])))
            var messages: [Message] = []
            while !decoder.rest.isEmpty {
                if let message = try decoder.next() { messages.append(message) }
                guard messages.count <= RecordedActivity.pointLimit else {
                    throw Damage("it has more than \(RecordedActivity.pointLimit) messages")
                }
            }
            try body(messages)
            rest = rest.dropFirst(size + 2)
        } while rest.contains { $0 != 0 }
    }

    /// CRC-16/ARC.
    package static func crc(of bytes: ArraySlice<UInt8>) -> UInt16 {
        bytes.reduce(0) { crc, byte in
            (0..<8).reduce(crc ^ UInt16(byte)) { crc, _ in crc >> 1 ^ (crc & 1 == 0 ? 0 : 0xA001) }
        }
    }

    private mutating func next() throws -> Message? {
        let header = try byte()
        let hasShortTime = header & 0x80 != 0
        if !hasShortTime, header & 0x40 != 0 {
            definitions[header & 0x0F] = try definition(hasDeveloperFields: header & 0x20 != 0)
            return nil
        }
        guard let definition = definitions[hasShortTime ? header >> 5 & 3 : header & 0x0F] else {
            throw Damage("byte \(rest.startIndex - 1): a message has no definition")
        }
        var message = Message(number: definition.number)
        if hasShortTime {
            message.fields[Self.timestampField] = clock + (Int(header & 0x1F) - clock) & 0x1F
        }
        for field in definition.fields {
            if let value = Self.value(
                try take(field.size), type: field.type, isBigEndian: definition.isBigEndian)
            {
                message.fields[field.number] = value
            }
        }
        _ = try take(definition.developerSize)
        clock = message.fields[Self.timestampField] ?? clock
        return message
    }

    private mutating func definition(hasDeveloperFields: Bool) throws -> Definition {
        _ = try byte()
        let isBigEndian = try byte() == 1
        let number = Self.integer(try take(2), isBigEndian: isBigEndian)
        func triples() throws -> [(number: UInt8, size: Int, type: UInt8)] {
            try (0..<byte()).map { _ in (try byte(), Int(try byte()), try byte()) }
        }
        let fields = try triples()
        return Definition(
            number: number, isBigEndian: isBigEndian, fields: fields,
            developerSize: hasDeveloperFields ? try triples().reduce(0) { $0 + $1.size } : 0)
    }

    /// Nil for text, floats, arrays and invalid values.
    private static func value(_ bytes: ArraySlice<UInt8>, type: UInt8, isBigEndian: Bool) -> Int? {
        let (size, isSigned): (Int, Bool) =
            switch type & 0x1F {
            case 0, 2, 10: (1, false)
            case 1: (1, true)
            case 3: (2, true)
            case 4, 11: (2, false)
            case 5: (4, true)
            case 6, 12: (4, false)
            default: (-1, false)
            }
        guard bytes.count == size else { return nil }
        let (raw, range) = (integer(bytes, isBigEndian: isBigEndian), 1 << (8 * size))
        let invalid = type & 0x1F >= 10 ? 0 : isSigned ? range / 2 - 1 : range - 1
        return raw == invalid ? nil : isSigned && raw >= range / 2 ? raw - range : raw
    }

    private static func integer(_ bytes: ArraySlice<UInt8>, isBigEndian: Bool) -> Int {
        isBigEndian
            ? bytes.reduce(0) { $0 << 8 | Int($1) }
            : bytes.reversed().reduce(0) { $0 << 8 | Int($1) }
    }

    private mutating func byte() throws -> UInt8 { try take(1).first ?? 0 }

    private mutating func take(_ count: Int) throws -> ArraySlice<UInt8> {
        guard rest.count >= count else {
            throw Damage("byte \(rest.endIndex): a message breaks off")
        }
        defer { rest = rest.dropFirst(count) }
        return rest.prefix(count)
    }
}
