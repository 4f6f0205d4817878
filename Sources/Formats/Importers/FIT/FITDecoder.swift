/// Takes a FIT file apart into messages of integer fields, and checks its CRC.
///
/// After its header a file is a list of records. A record either defines the layout of a kind of
/// message under a local number, or is a message in the layout of that number.
package struct FITDecoder {
    private struct Definition {
        let messageNumber: Int
        let isBigEndian: Bool
        let fields: [FieldDefinition]
        /// How many bytes of apps' own fields follow the others.
        let developerSize: Int
    }

    private struct FieldDefinition {
        let number: UInt8
        let size: Int
        let baseType: UInt8
    }

    private static let shortestHeader = 12
    private static let dataSizeOffset = 4
    private static let signatureOffset = 8
    private static let crcSize = 2
    private static let messageLimit = 2_000_000

    private var unread: ArraySlice<UInt8>
    /// By local number.
    private var definitions: [UInt8: Definition] = [:]
    /// The latest timestamp, from which compressed ones count.
    private var clock = 0

    static func hasSignature(_ file: ArraySlice<UInt8>) -> Bool {
        file.dropFirst(signatureOffset).starts(with: ".FIT".utf8)
    }

    /// Calls `body` with the contents of each file in a chain, and with what a damaged one has
    /// before the damage.
    static func decode(_ bytes: [UInt8], pointLimit: Int, _ body: (FITContents) throws -> Void)
        throws
    {
        var chain = bytes[...]
        var messages = Allowance(messageLimit, "messages")
        repeat {
            let file = try takeFirstFile(from: &chain)
            var decoder = FITDecoder(unread: file.records)
            var contents = FITContents(pointLimit: pointLimit)
            let outcome = Result { try decoder.read(into: &contents, within: &messages) }
            try body(contents)
            if let damage = file.damage { throw damage }
            try outcome.get()
            // Some devices pad a file with zeros.
        } while chain.contains { $0 != 0 }
    }

    /// CRC-16/ARC.
    package static func crc(of bytes: ArraySlice<UInt8>) -> UInt16 {
        let polynomial: UInt16 = 0xA001
        var crc: UInt16 = 0
        for byte in bytes {
            crc ^= UInt16(byte)
            for _ in 0..<UInt8.bitWidth {
                let isOdd = crc & 1 == 1
                crc >>= 1
                if isOdd { crc ^= polynomial }
            }
        }
        return crc
    }

    private static func takeFirstFile(from chain: inout ArraySlice<UInt8>) throws
        -> (records: ArraySlice<UInt8>, damage: Damage?)
    {
        let headerSize = Int(chain.first ?? 0)
        guard hasSignature(chain), headerSize >= shortestHeader else {
            throw Damage("byte \(chain.startIndex): this is not a FIT header")
        }
        let dataSize = Int(
            bytes: chain.prefix(signatureOffset).dropFirst(dataSizeOffset), isBigEndian: false)
        let fileSize = headerSize + dataSize + crcSize
        // A device that lost power has not written the size yet.
        let isUnfinished = dataSize == 0 && chain.count > fileSize
        guard chain.count >= fileSize, !isUnfinished else {
            let records = chain.dropFirst(headerSize).prefix(isUnfinished ? chain.count : dataSize)
            return (records, Damage("byte \(chain.endIndex): it breaks off"))
        }
        let file = chain.prefix(fileSize)
        chain = chain.dropFirst(fileSize)
        // The CRC of bytes that end in their own CRC is zero.
        let damage = crc(of: file) == 0 ? nil : Damage("its checksum is wrong, so it is corrupt")
        return (file.dropFirst(headerSize).dropLast(crcSize), damage)
    }

    private mutating func read(into contents: inout FITContents, within messages: inout Allowance)
        throws
    {
        while !unread.isEmpty {
            let header = RecordHeader(byte: try takeByte())
            if header.isDefinition {
                definitions[header.localNumber] = try takeDefinition(after: header)
                continue
            }
            try messages.spend()
            try contents.add(takeMessage(after: header))
        }
    }

    private mutating func takeMessage(after header: RecordHeader) throws -> FITMessage {
        guard let definition = definitions[header.localNumber] else {
            throw Damage("byte \(unread.startIndex - 1): a message has no definition")
        }
        var message = FITMessage(number: definition.messageNumber)
        if let timestamp = header.compressedTimestamp(after: clock) {
            message.fields[FITMessage.timestampField] = timestamp
        }
        for field in definition.fields {
            let bytes = try take(field.size)
            let type = IntegerType(baseType: field.baseType)
            if let value = type?.value(of: bytes, isBigEndian: definition.isBigEndian) {
                message.fields[field.number] = value
            }
        }
        try skip(definition.developerSize)
        clock = message.fields[FITMessage.timestampField] ?? clock
        return message
    }

    private mutating func takeDefinition(after header: RecordHeader) throws -> Definition {
        let reservedSize = 1
        try skip(reservedSize)
        let isBigEndian = try takeByte() == 1
        let messageNumber = Int(bytes: try take(2), isBigEndian: isBigEndian)
        let fields = try takeFieldDefinitions()
        let developerFields = header.hasDeveloperFields ? try takeFieldDefinitions() : []
        return Definition(
            messageNumber: messageNumber, isBigEndian: isBigEndian, fields: fields,
            developerSize: developerFields.map(\.size).reduce(0, +))
    }

    private mutating func takeFieldDefinitions() throws -> [FieldDefinition] {
        let count = try takeByte()
        return try (0..<count).map { _ in
            try FieldDefinition(number: takeByte(), size: Int(takeByte()), baseType: takeByte())
        }
    }

    private mutating func takeByte() throws -> UInt8 { try take(1).first ?? 0 }

    private mutating func skip(_ count: Int) throws { _ = try take(count) }

    private mutating func take(_ count: Int) throws -> ArraySlice<UInt8> {
        guard unread.count >= count else {
            throw Damage("byte \(unread.endIndex): a message breaks off")
        }
        let bytes = unread.prefix(count)
        unread = unread.dropFirst(count)
        return bytes
    }
}

/// The first byte of a record.
private struct RecordHeader {
    private static let compressedFlag: UInt8 = 0b1000_0000
    private static let definitionFlag: UInt8 = 0b0100_0000
    private static let developerFlag: UInt8 = 0b0010_0000
    private static let localNumberBits: UInt8 = 0b0000_1111
    // A compressed header has a shorter local number, and after it the last bits of a timestamp.
    private static let compressedLocalNumberBits: UInt8 = 0b0110_0000
    private static let timeBits: UInt8 = 0b0001_1111

    let byte: UInt8

    private var isCompressed: Bool { byte & Self.compressedFlag != 0 }
    var isDefinition: Bool { !isCompressed && byte & Self.definitionFlag != 0 }
    var hasDeveloperFields: Bool { byte & Self.developerFlag != 0 }

    var localNumber: UInt8 {
        guard isCompressed else { return byte & Self.localNumberBits }
        return (byte & Self.compressedLocalNumberBits) >> Self.timeBits.nonzeroBitCount
    }

    /// The first time from `clock` on that ends in the header's bits.
    func compressedTimestamp(after clock: Int) -> Int? {
        guard isCompressed else { return nil }
        let elapsed = (Int(byte & Self.timeBits) - clock) & Int(Self.timeBits)
        return clock + elapsed
    }
}

/// Those of FIT's base types that are integers of up to four bytes.
private enum IntegerType: UInt8 {
    case enumeration = 0
    case sint8 = 1
    case uint8 = 2
    case sint16 = 3
    case uint16 = 4
    case sint32 = 5
    case uint32 = 6
    case uint8z = 10
    case uint16z = 11
    case uint32z = 12

    /// Nil for text and floats.
    init?(baseType: UInt8) {
        let numberBits: UInt8 = 0b0001_1111
        self.init(rawValue: baseType & numberBits)
    }

    private var size: Int {
        switch self {
        case .enumeration, .sint8, .uint8, .uint8z: 1
        case .sint16, .uint16, .uint16z: 2
        case .sint32, .uint32, .uint32z: 4
        }
    }

    /// Nil for an array, and for the value by which the type says "invalid".
    func value(of bytes: ArraySlice<UInt8>, isBigEndian: Bool) -> Int? {
        guard bytes.count == size else { return nil }
        let raw = Int(bytes: bytes, isBigEndian: isBigEndian)
        let valueCount = 1 << (size * UInt8.bitWidth)
        switch self {
        case .uint8z, .uint16z, .uint32z:
            return raw == 0 ? nil : raw
        case .enumeration, .uint8, .uint16, .uint32:
            return raw == valueCount - 1 ? nil : raw
        case .sint8, .sint16, .sint32:
            let largest = valueCount / 2 - 1
            if raw == largest { return nil }
            return raw > largest ? raw - valueCount : raw
        }
    }
}

extension Int {
    fileprivate init(bytes: ArraySlice<UInt8>, isBigEndian: Bool) {
        self = 0
        for (index, byte) in bytes.enumerated() {
            let place = isBigEndian ? bytes.count - 1 - index : index
            self |= Int(byte) << (place * UInt8.bitWidth)
        }
    }
}
