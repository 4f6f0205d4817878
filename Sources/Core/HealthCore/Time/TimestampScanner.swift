/// Reads the parts of a ``Timestamp`` from left to right. Each method gives nil where its part is
/// not there.
struct TimestampScanner {
    private enum HalfOfDay {
        case morning, afternoon
    }

    private static let hoursPerDay = 24
    private static let hoursPerHalfDay = 12
    private static let minutesPerHour = 60
    private static let leapSecond = 60
    private static let largestOffsetHours = 18
    /// Digits of a fraction past the twelfth are dropped.
    private static let finestFraction = 1e12
    /// Phones put these before AM and PM: U+00A0 and U+202F, in UTF-8.
    private static let noBreakSpaces: [[UInt8]] = [[0xC2, 0xA0], [0xE2, 0x80, 0xAF]]

    private let bytes: UnsafeRawBufferPointer
    private var index = 0
    /// Whether the date had no separators, so that the time needs none either.
    private var isCompact = false

    init(_ bytes: UnsafeRawBufferPointer) { self.bytes = bytes }

    var isAtEnd: Bool { index == bytes.count }

    mutating func day() -> Day? {
        guard let year = number(digits: 4...4) else { return nil }
        isCompact = !takeDateSeparator()
        let digits = isCompact ? 2...2 : 1...2
        guard let month = number(digits: digits) else { return nil }
        guard isCompact || takeDateSeparator() else { return nil }
        guard let day = number(digits: digits) else { return nil }
        return Day(validYear: year, month: month, day: day)
    }

    /// Seconds after midnight.
    mutating func timeOfDay() -> Double? {
        guard var hour = number(digits: 1...2) else { return nil }
        guard take(":") || isCompact else { return nil }
        guard let minute = number(digits: 2...2) else { return nil }
        var second = 0.0
        if take(":") || (isCompact && nextDigit != nil) {
            guard let whole = number(digits: 2...2), whole <= Self.leapSecond else { return nil }
            second = Double(whole) + fraction()
        }
        skipSpaces()
        if let half = halfOfDay() {
            guard (1...Self.hoursPerHalfDay).contains(hour) else { return nil }
            hour %= Self.hoursPerHalfDay
            if half == .afternoon {
                hour += Self.hoursPerHalfDay
            }
        }
        guard hour < Self.hoursPerDay, minute < Self.minutesPerHour else { return nil }
        return Self.seconds(hours: hour, minutes: minute) + second
    }

    /// Seconds east of UTC. Takes nothing where there is no offset.
    mutating func offset() -> Int? {
        if take("Z") || take("z") { return 0 }
        let start = index
        let isWest = take("-")
        guard isWest || take("+"), let size = offsetSize() else {
            index = start
            return nil
        }
        return isWest ? -size : size
    }

    @discardableResult
    mutating func take(_ ascii: Unicode.Scalar) -> Bool {
        guard !isAtEnd, bytes[index] == UInt8(truncatingIfNeeded: ascii.value) else { return false }
        index += 1
        return true
    }

    mutating func skipSpaces() {
        while !isAtEnd {
            if bytes[index] <= UInt8(ascii: " ") {
                index += 1
            } else if UTF8.isASCII(bytes[index]) || !takeNoBreakSpace() {
                return
            }
        }
    }

    private mutating func takeNoBreakSpace() -> Bool {
        for space in Self.noBreakSpaces where bytes[index...].starts(with: space) {
            index += space.count
            return true
        }
        return false
    }

    private mutating func takeDateSeparator() -> Bool { take("-") || take("/") }

    private var nextDigit: Int? {
        guard !isAtEnd else { return nil }
        let digit = bytes[index] &- UInt8(ascii: "0")
        return digit < 10 ? Int(digit) : nil
    }

    @inline(__always)
    private mutating func number(digits: ClosedRange<Int>) -> Int? {
        var value = 0
        var count = 0
        while count < digits.upperBound, let digit = nextDigit {
            value = value * 10 + digit
            count += 1
            index += 1
        }
        return count >= digits.lowerBound ? value : nil
    }

    private mutating func fraction() -> Double {
        guard take(".") || take(",") else { return 0 }
        var value = 0.0
        var scale = 1.0
        while let digit = nextDigit {
            if scale < Self.finestFraction {
                value = value * 10 + Double(digit)
                scale *= 10
            }
            index += 1
        }
        return value / scale
    }

    /// `AM`, `pm` or `p.m.`. Takes nothing where there is none.
    private mutating func halfOfDay() -> HalfOfDay? {
        let start = index
        let isAfternoon = take("P") || take("p")
        guard isAfternoon || take("A") || take("a") else { return nil }
        take(".")
        guard take("M") || take("m") else {
            index = start
            return nil
        }
        take(".")
        skipSpaces()
        return isAfternoon ? .afternoon : .morning
    }

    /// `09`, `0900` or `09:00`, in seconds.
    private mutating func offsetSize() -> Int? {
        guard let hours = number(digits: 2...2), hours <= Self.largestOffsetHours else {
            return nil
        }
        take(":")
        let minutes = nextDigit == nil ? 0 : number(digits: 2...2)
        guard let minutes, minutes < Self.minutesPerHour else { return nil }
        return Int(Self.seconds(hours: hours, minutes: minutes))
    }

    private static func seconds(hours: Int, minutes: Int) -> Double {
        Double(hours) * Seconds.perHour + Double(minutes) * Seconds.perMinute
    }
}
