import Foundation

/// A piece of a scanner's buffer. It is valid until the scanner moves on.
package typealias Bytes = UnsafeRawBufferPointer

extension Bytes {
    static var empty: Bytes { Bytes(start: nil, count: 0) }

    @inline(__always)
    func equals(_ literal: StaticString) -> Bool {
        count == literal.utf8CodeUnitCount && hasPrefix(literal)
    }

    @inline(__always)
    func hasPrefix(_ literal: StaticString) -> Bool {
        guard let baseAddress, count >= literal.utf8CodeUnitCount else { return false }
        return memcmp(baseAddress, literal.utf8Start, literal.utf8CodeUnitCount) == 0
    }

    @inline(__always)
    func part(_ range: Range<Int>) -> Bytes {
        Bytes(start: baseAddress?.advanced(by: range.lowerBound), count: range.count)
    }

    var string: String { String(decoding: self, as: UTF8.self) }
}

// MARK: - Numbers

extension Bytes {
    /// The finite number that the bytes spell.
    @inline(__always)
    package var number: Double? { Double(plainDecimal: self) ?? unusualNumber }

    private var unusualNumber: Double? {
        // A category's value is a word. Its first letter is enough to tell that.
        guard let first = first(where: { $0 > ASCII.space }), first <= UInt8(ascii: "9") else {
            return nil
        }
        return Double(finite: string.trimmingCharacters(in: .whitespacesAndNewlines))
    }
}

// MARK: - Lines

extension Bytes {
    /// Every byte of an export passes through here, so it takes eight at a time.
    var lineFeedCount: Int {
        guard let baseAddress else { return 0 }
        let wordSize = MemoryLayout<UInt64>.size
        // Few enough that the block's count fits in one byte.
        let wordsPerBlock = 16
        let blockSize = wordsPerBlock * wordSize
        var lineFeeds = 0
        var index = 0
        while index &+ blockSize <= count {
            // Each byte of this counts the bytes in its place that are no line feed.
            var others: UInt64 = 0
            for wordIndex in 0..<wordsPerBlock {
                let word = baseAddress.loadUnaligned(
                    fromByteOffset: index &+ wordIndex &* wordSize, as: UInt64.self)
                others &+= (word ^ UInt64(everyByte: ASCII.lineFeed)).oneInEachNonzeroByte
            }
            lineFeeds &+= blockSize &- others.sumOfBytes
            index &+= blockSize
        }
        return lineFeeds + self[index...].count { $0 == ASCII.lineFeed }
    }
}

extension UInt64 {
    @inline(__always)
    init(everyByte byte: UInt8) { self = UInt64(byte) &* 0x0101_0101_0101_0101 }

    @inline(__always)
    fileprivate var oneInEachNonzeroByte: UInt64 {
        let lowBits = UInt64(everyByte: 0x7F)
        // Adding carries into a byte's top bit where any of its lower bits is set.
        let topBits = ((self & lowBits) &+ lowBits) | self
        return (topBits &>> 7) & UInt64(everyByte: 1)
    }

    /// Multiplying gathers the sum in the top byte, so it must be below 256.
    @inline(__always)
    fileprivate var sumOfBytes: Int {
        Int(truncatingIfNeeded: (self &* UInt64(everyByte: 1)) &>> 56)
    }
}
