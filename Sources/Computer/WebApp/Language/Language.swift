import Foundation
import HealthCore
import Wording

enum Language: String, Sendable {
    case english = "en"
    case japanese = "ja"

    /// The person's choice, else the first of the browser's languages that Genki has.
    init(preference: String, acceptLanguage: String?) {
        let accepted = (acceptLanguage ?? "").split(separator: ",").map {
            String($0.trimmingCharacters(in: .whitespaces).prefix(2))
        }
        self = ([preference] + accepted).lazy.compactMap(Language.init).first ?? .english
    }

    /// Lines of English, a tab, and Japanese. `{}` stands for the next value, `{2}` for the second.
    static let japanesePhrases: [String: String] = {
        let lines = String(decoding: PackageResources.japanese_tsv, as: UTF8.self).split(
            separator: "\n"
        ).map {
            $0.split(separator: "\t")
        }
        return Dictionary(lines.map { (String($0[0]), String($0[$0.count - 1])) }) { $1 }
    }()
}

/// English text whose interpolated values are kept apart, so that the rest can be looked up in another language.
struct Phrase: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private(set) var key = ""
    private(set) var values: [String] = []

    init(stringLiteral key: String) { self.key = key }
    init(stringInterpolation: Phrase) { self = stringInterpolation }
    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: String) { key += literal }

    mutating func appendInterpolation(_ value: String) {
        key += "{}"
        values.append(value)
    }
}

/// A phrase in the page's language.
func say(_ phrase: Phrase) -> String {
    let pattern =
        Environment.current.language == .japanese
        ? Language.japanesePhrases[phrase.key] ?? phrase.key : phrase.key
    guard !phrase.values.isEmpty else { return pattern }
    let pieces = pattern.split(separator: "{", omittingEmptySubsequences: false)
    return pieces[0]
        + pieces.dropFirst().enumerated().map { index, piece in
            let number = piece.prefix { $0 != "}" }
            return phrase.values[Int(number).map { $0 - 1 } ?? index]
                + piece.dropFirst(number.count + 1)
        }.joined()
}

/// A name from a catalogue, such as a type's or a drink's, in the page's language where Genki has it.
func say(name: String) -> String { say(Phrase(stringLiteral: name)) }

/// Numbers, times and dates as the page's language writes them.
enum Words {
    static let none = "–"
    private static let months = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ]
    private static var isJapanese: Bool { Environment.current.language == .japanese }

    static func distance(_ meters: Double?, decimals: Int = 1) -> String {
        meters.map { Environment.current.unit.distanceText($0, decimals: $0 >= 1e6 ? 0 : decimals) }
            ?? none
    }

    static func duration(_ seconds: Double) -> String {
        isJapanese
            ? seconds.hoursAndMinutes.replacing(" h ", with: "時間").replacing(" min", with: "分")
            : seconds.hoursAndMinutes
    }

    static func days(_ count: Int) -> String {
        isJapanese ? "\(count.grouped)日" : count.counted("day")
    }
    static func weekday(_ day: Day) -> String {
        (isJapanese
            ? "月火水木金土日".map(String.init) : ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])[
                day.daysSinceMonday]
    }
    static func month(_ day: Day) -> String {
        isJapanese ? "\(day.components.month)月" : months[day.components.month - 1]
    }
    static func monthAndYear(_ day: Day) -> String {
        isJapanese ? "\(day.components.year)年\(month(day))" : "\(month(day)) \(day.components.year)"
    }
    static func dayAndMonth(_ day: Day) -> String {
        isJapanese ? "\(month(day))\(day.components.day)日" : "\(day.components.day) \(month(day))"
    }
    static func date(_ day: Day) -> String {
        isJapanese
            ? "\(day.components.year)年\(dayAndMonth(day))"
            : "\(dayAndMonth(day)) \(day.components.year)"
    }
    static func clock(_ date: Date) -> String { Environment.current.calendar.clockText(date) }
    static func moment(_ moment: Date) -> String {
        "\(date(Environment.current.calendar.day(of: moment))) \(clock(moment))"
    }
}
