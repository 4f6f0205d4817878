import Foundation

/// A piece of a scanner's buffer. It is valid until the scanner moves on.
package typealias Bytes = UnsafeRawBufferPointer

extension Bytes {
    static var none: Bytes { Bytes(start: nil, count: 0) }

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

    /// The finite number that the bytes spell.
    @inline(__always)
    package var number: Double? {
        // Up to 15 digits over a power of ten is exact, and is nearly every number in an export.
        var (digits, divisor, hasPoint) = (0, 1.0, false)
        let isNegative = first == UInt8(ascii: "-")
        guard count <= 15, let last, last &- 48 < 10 else { return unusualNumber }
        for index in (isNegative ? 1 : 0)..<count {
            let digit = self[index] &- 48
            if digit < 10 {
                digits = digits &* 10 &+ Int(digit)
                if hasPoint { divisor *= 10 }
            } else if self[index] == UInt8(ascii: "."), !hasPoint {
                hasPoint = true
            } else {
                return unusualNumber
            }
        }
        return Double(isNegative ? -digits : digits) / divisor
    }

    private var unusualNumber: Double? {
        guard let first = first(where: { $0 > 0x20 }), first <= UInt8(ascii: "9") else {
            return nil
        }
        return Double(string.trimmingCharacters(in: .whitespacesAndNewlines)).flatMap {
            $0.isFinite ? $0 : nil
        }
    }
}
