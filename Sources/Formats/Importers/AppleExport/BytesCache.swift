import Foundation

/// Remembers what lists of undecoded XML values stood for, so that each list is decoded once.
///
/// Call `begin`, `add` each field, and then ask for the `value`. The latest list is compared
/// first, since records come in runs.
struct BytesCache<Value> {
    private static var capacity: Int { 20_000 }
    /// For all lists together.
    private static var byteCapacity: Int { 4 * ByteCount.megabyte }

    /// Whether any field so far was not UTF-8.
    private(set) var hasMetInvalidText = false
    /// The fields so far, each followed by a zero, in the first `keyLength` bytes.
    private var key = [UInt8](repeating: 0, count: ByteCount.kilobyte)
    private var keyLength = 0
    private var latestKey: [UInt8] = []
    private var latestValue: Value?
    private var values: [Data: Value] = [:]
    private var byteCount = 0

    var hasFields: Bool { keyLength > 0 }

    /// The bytes of the fields so far.
    var length: Int { keyLength }

    mutating func begin() { keyLength = 0 }

    @inline(__always)
    mutating func add(_ field: Bytes) {
        let start = keyLength
        let end = start + field.count + 1
        if end > key.count { key += repeatElement(0, count: end) }
        key.withUnsafeMutableBytes { key in
            if let from = field.baseAddress {
                key.baseAddress?.advanced(by: start).copyMemory(from: from, byteCount: field.count)
            }
            key[end - 1] = 0
        }
        keyLength = end
    }

    /// The value for the fields added since `begin`.
    /// - Parameter make: Makes it of the decoded fields, where they are new.
    @inline(__always)
    mutating func value(orMake make: ([String]) throws -> Value) rethrows -> Value {
        if keyLength == latestKey.count, memcmp(key, latestKey, keyLength) == 0, let latestValue {
            return latestValue
        }
        return try lookUp(orMake: make)
    }

    private mutating func lookUp(orMake make: ([String]) throws -> Value) rethrows -> Value {
        let wholeKey = Array(key[..<keyLength])
        let value = try values[Data(wholeKey)] ?? insert(wholeKey, make)
        latestKey = wholeKey
        latestValue = value
        return value
    }

    private mutating func insert(_ wholeKey: [UInt8], _ make: ([String]) throws -> Value) rethrows
        -> Value
    {
        if !UTF8Decoder.isValid(wholeKey) { hasMetInvalidText = true }
        let rawFields = wholeKey.dropLast().split(separator: 0, omittingEmptySubsequences: false)
        let value = try make(rawFields.map { $0.withUnsafeBytes { XMLText.decode($0) } })
        if values.count >= Self.capacity || byteCount >= Self.byteCapacity {
            values = [:]
            byteCount = 0
        }
        byteCount += wholeKey.count
        values[Data(wholeKey)] = value
        return value
    }
}
