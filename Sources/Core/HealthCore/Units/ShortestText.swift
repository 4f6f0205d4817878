extension Double {
    /// Below this, a double holds every whole number exactly.
    private static let exactWholeLimit = 1e15
    /// As many decimals as a route's coordinates have.
    private static let usualDecimals = 7
    private static let usualScale = 1e7
    /// Numbers of these sizes have no exponent, and at most 15 digits with so many decimals.
    private static let usualSizes = 0.001..<1e8

    /// The shortest text that reads back as this number; a whole number has no point.
    package var shortestText: String {
        let isWhole = abs(self) < Self.exactWholeLimit && self == rounded()
        return isWhole ? String(Int64(self)) : description
    }

    /// Writes ``shortestText``. Files have millions of numbers, and nearly all are short decimals,
    /// whose digits take a fifth of the time that the standard library needs to find them.
    package func writeShortestText(to text: inout [UInt8]) {
        let size = abs(self)
        let steps = Self.usualSizes.contains(size) ? Int(size * Self.usualScale + 0.5) : 0
        guard Double(steps) / Self.usualScale == size else {
            text += shortestText.utf8
            return
        }
        var digits = steps
        var decimals = Self.usualDecimals
        while decimals > 0, digits.isMultiple(of: 10) {
            digits /= 10
            decimals -= 1
        }

        if self < 0 { text.append(UInt8(ascii: "-")) }
        let first = text.count
        // From the right, down to the digit before the point.
        while digits > 0 || decimals >= 0 {
            text.append(UInt8(ascii: "0") + UInt8(digits % 10))
            digits /= 10
            decimals -= 1
            if decimals == 0 { text.append(UInt8(ascii: ".")) }
        }
        let last = text.count - 1
        for offset in 0..<(text.count - first) / 2 { text.swapAt(first + offset, last - offset) }
    }
}
