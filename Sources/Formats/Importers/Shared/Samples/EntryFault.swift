import HealthCore
import Wording

/// Why one entry of a file cannot be kept. The others still are.
protocol EntryFault: Error {
    /// A clause about the entry, such as "it ends before it starts".
    var cause: String { get }
}

/// An entry that cannot be read.
struct BadEntry: EntryFault {
    let cause: String

    init(_ cause: String) { self.cause = cause }
}

/// An entry that can be read, and is no valid sample.
extension SampleFault: EntryFault {
    var cause: String { description }
}

extension StringProtocol {
    /// As much of a file's value as a message quotes.
    var excerpt: String { cut(to: 40) }

    /// As much of a file's own name for a type or an activity as is kept.
    var cutToNameLength: String { cut(to: 80) }

    /// One character can have any number of accents, so those are limited too.
    func cut(to characterCount: Int) -> String {
        let scalarsPerCharacter = 10
        let scalars = unicodeScalars.prefix(characterCount * scalarsPerCharacter)
        return String(String(String.UnicodeScalarView(scalars)).prefix(characterCount))
    }
}
