import HealthCore
import JSONText

/// A point with only a date, its numbers and a source, as nearly all of Health Auto Export's are.
///
/// It refers to the reader's text, so it must not be kept.
struct PlainPoint {
    private(set) var date: Bytes?
    private var quantity: Bytes?
    private var average: Bytes?
    private var minimum: Bytes?
    private var maximum: Bytes?
    private var sources: Bytes?

    var value: Double? { Self.number(quantity ?? average) }
    var source: String? { sources?.string.firstOfJoinedSources }

    var extremes: QuantityWriter.Extremes {
        QuantityWriter.Extremes(minimum: Self.number(minimum), maximum: Self.number(maximum))
    }

    /// False for a member that makes the point unusual.
    fileprivate mutating func take(_ key: Bytes, _ value: FlatObjectScanner.Value) -> Bool {
        switch value {
        case .text(let text) where key.equals("date"): date.fill(with: text)
        case .text(let text) where key.equals("source"): sources.fill(with: text)
        case .number(let digits) where key.equals("qty"): quantity.fill(with: digits)
        case .number(let digits) where key.equals("Avg"): average.fill(with: digits)
        case .number(let digits) where key.equals("Min"): minimum.fill(with: digits)
        case .number(let digits) where key.equals("Max"): maximum.fill(with: digits)
        default: false
        }
    }

    private static func number(_ digits: Bytes?) -> Double? {
        guard let digits else { return nil }
        return Double(plainDecimal: digits) ?? Double(digits.string)
    }
}

extension JSONReader {
    /// Passes the next value if it is a plain point and `take` takes it, and says whether it did.
    mutating func takePlainPoint(_ take: (PlainPoint) throws -> Bool) rethrows -> Bool {
        let passed: (length: Int, lineCount: Int)? = try unread.withUnsafeBytes { text in
            var scanner = FlatObjectScanner(text)
            var point = PlainPoint()
            guard scanner.scanMembers({ point.take($0, $1) }), try take(point) else { return nil }
            return (scanner.length, scanner.lineCount)
        }
        guard let passed else { return false }
        skip(length: passed.length, lineCount: passed.lineCount)
        return true
    }
}

extension Optional {
    /// False where it has a value already.
    fileprivate mutating func fill(with value: Wrapped) -> Bool {
        guard self == nil else { return false }
        self = value
        return true
    }
}
