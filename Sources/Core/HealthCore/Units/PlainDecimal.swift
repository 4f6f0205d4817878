extension Double {
    /// A `Double` holds so many digits exactly, so dividing them by a power of ten rounds right.
    @inlinable static var exactDigitCount: Int { 15 }

    /// Reads a short number such as `-62.5`, as nearly all in a file are, without making a string.
    @inlinable @inline(__always)
    package init?(plainDecimal text: UnsafeRawBufferPointer) {
        let count = text.count
        guard count > 0, count <= Self.exactDigitCount, text[count - 1] &- UInt8(ascii: "0") < 10
        else { return nil }
        let isNegative = text[0] == UInt8(ascii: "-")
        var digits = 0
        var divisor = 1.0
        var isAfterPoint = false
        for index in (isNegative ? 1 : 0)..<count {
            let digit = text[index] &- UInt8(ascii: "0")
            if digit < 10 {
                digits = digits &* 10 &+ Int(digit)
                if isAfterPoint { divisor *= 10 }
            } else if text[index] == UInt8(ascii: "."), !isAfterPoint {
                isAfterPoint = true
            } else {
                return nil
            }
        }
        self = Double(isNegative ? -digits : digits) / divisor
    }
}
