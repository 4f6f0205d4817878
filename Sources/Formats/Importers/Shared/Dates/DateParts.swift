import Foundation
import HealthCore

/// The numbers and words of a written date.
struct DateParts {
    struct Numbers {
        var year: Int
        let month: Int
        let day: Int
    }

    private static let longestText = 80
    private static let monthsPerYear = 12
    private static let hoursPerHalfDay = 12
    private static let century = 2000
    private static let wordsForUTC = ["Z", "GMT", "UTC"]
    /// A date with a month's name, and hours and minutes.
    private static let fewestNumbersWithTime = 4

    /// Two where the month has a name, else three.
    private var dateNumbers: [String] = []
    private var timeNumbers: [String] = []
    private var month: Int?
    private var isAfternoon: Bool?
    private var offsetText = ""
    private var hasDots = false

    init?(_ written: String) {
        guard written.count <= Self.longestText else { return nil }
        var numbers: [String] = []
        // What stands before each number, and after the last.
        var gaps = [""]
        for character in written.unicodeScalars.compactMap(Self.plain) {
            if !character.isASCIIDigit {
                gaps[gaps.count - 1].append(character)
            } else if numbers.isEmpty || !gaps[gaps.count - 1].isEmpty {
                numbers.append(String(character))
                gaps.append("")
            } else {
                numbers[numbers.count - 1].append(character)
            }
        }
        offsetText = Self.takeOffset(from: &numbers, and: &gaps)
        for gap in gaps {
            guard read(gap) else { return nil }
        }
        let dateCount = month == nil ? 3 : 2
        guard numbers.count >= dateCount else { return nil }
        dateNumbers = Array(numbers[..<dateCount])
        timeNumbers = Array(numbers[dateCount...])
        hasDots = gaps[1].hasPrefix(".")
        guard hasUsualDigits, hasUsualMarks(in: gaps) else { return nil }
    }

    /// Takes `+09:00`, `GMT-0500` or `Z` off the end.
    private static func takeOffset(from numbers: inout [String], and gaps: inout [String]) -> String
    {
        var offset = ""
        let afterTime = gaps.indices.dropFirst(fewestNumbersWithTime)
        if let sign = afterTime.first(where: { gaps[$0].last == "+" || gaps[$0].last == "-" }) {
            offset = String(gaps[sign].removeLast())
            offset += zip(numbers[sign...], gaps[(sign + 1)...]).map(+).joined()
            numbers.removeSubrange(sign...)
            gaps.removeSubrange((sign + 1)...)
        }
        let last = gaps[gaps.count - 1]
        guard let word = wordsForUTC.first(where: last.hasSuffix) else { return offset }
        gaps[gaps.count - 1].removeLast(word.count)
        return offset.isEmpty ? "Z" : offset
    }

    // A damaged date must be refused, and not read as some other.

    private var hasUsualDigits: Bool {
        let lengths = dateNumbers.map(\.count).sorted()
        return lengths.dropLast().allSatisfy { $0 <= 2 } && [2, 4].contains(lengths.last ?? 0)
            && timeNumbers.count != 1 && timeNumbers.count <= 4
    }

    private func hasUsualMarks(in gaps: [String]) -> Bool {
        let marks = gaps.map { $0.filter { !$0.isLetter && !$0.isWhitespace } }
        let inDate = marks[1..<dateNumbers.count]
        let inTime = marks.dropFirst(dateNumbers.count + 1).dropLast()
        let around = [marks[0], marks[dateNumbers.count], marks[marks.count - 1]]
        if month == nil {
            let hasWords = gaps[1..<dateNumbers.count].allSatisfy { $0.contains(where: \.isLetter) }
            guard hasWords || (Set(inDate).count == 1 && ["-", "/", "."].contains(marks[1])) else {
                return false
            }
        }
        let clockMarks = Set(inTime.prefix(2))
        return clockMarks.count <= 1 && clockMarks.isSubset(of: [":", "."])
            && inTime.dropFirst(2).allSatisfy { $0 == "." || $0 == "," }
            && around.joined().allSatisfy { ".,،".contains($0) }
    }

    var hasShortYear: Bool { dateNumbers.allSatisfy { $0.count <= 2 } }

    /// The order that this date shows, where it could have had either and only one fits.
    var evidentOrder: WrittenDate.Order? {
        guard month == nil, !hasDots, !startsWithYear else { return nil }
        if Int(dateNumbers[0]) ?? 0 > Self.monthsPerYear { return .dayFirst }
        return Int(dateNumbers[1]) ?? 0 > Self.monthsPerYear ? .monthFirst : nil
    }

    func date(order: () throws -> WrittenDate.Order?) rethrows -> Numbers? {
        let numbers = dateNumbers.compactMap { Int($0) }
        guard numbers.count == dateNumbers.count, let last = numbers.last else { return nil }
        if startsWithYear {
            return Numbers(year: numbers[0], month: month ?? numbers[1], day: last)
        }
        let year = hasShortYear ? Self.century + last : last
        if let month { return Numbers(year: year, month: month, day: numbers[0]) }
        let isPlain = hasDots || numbers[0] == numbers[1]
        switch try isPlain ? .dayFirst : order() ?? evidentOrder {
        case .dayFirst: return Numbers(year: year, month: numbers[1], day: numbers[0])
        case .monthFirst: return Numbers(year: year, month: numbers[0], day: numbers[1])
        case nil: return nil
        }
    }

    /// As ``Timestamp`` reads it, which also refuses what is no time.
    var timeText: String {
        guard !timeNumbers.isEmpty else { return "" }
        var clock = Array(timeNumbers.prefix(3))
        let fraction = timeNumbers.dropFirst(clock.count).map { "." + $0 }.joined()
        if let isAfternoon, let hour = Int(clock[0]), hour <= Self.hoursPerHalfDay {
            clock[0] = String(
                hour % Self.hoursPerHalfDay + (isAfternoon ? Self.hoursPerHalfDay : 0))
        }
        return clock.joined(separator: ":") + fraction + offsetText
    }

    private var startsWithYear: Bool { dateNumbers[0].count == 4 }

    /// Takes in what stands between two numbers. False where that is no part of a date.
    private mutating func read(_ words: String) -> Bool {
        guard words.contains(where: \.isLetter) else { return true }
        // As a whole it may be "p. m.", and word by word "de mar. de".
        if take(words.folded) { return true }
        let single = words.split(whereSeparator: \.isWhitespace).map { String($0).folded }
        return single.allSatisfy { take($0) }
    }

    private mutating func take(_ word: String) -> Bool {
        if DateWords.fillers.contains(word) { return true }
        if let number = DateWords.month(word), month == nil {
            month = number
        } else if let half = DateWords.isAfternoon(word) {
            isAfternoon = half
        } else {
            return false
        }
        return true
    }

    /// Any script's digit as ASCII's. Nil for the invisible marks of right-to-left text.
    private static func plain(_ scalar: Unicode.Scalar) -> Character? {
        if scalar.isASCII { return Character(scalar) }
        if scalar.properties.generalCategory == .format { return nil }
        guard scalar.properties.numericType == .decimal, let value = scalar.properties.numericValue
        else { return Character(scalar) }
        return Character(String(Int(value)))
    }
}

extension Character {
    fileprivate var isASCIIDigit: Bool { isASCII && isNumber }
}
