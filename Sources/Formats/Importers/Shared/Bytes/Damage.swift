/// A file's bytes cannot be trusted from here on.
package struct Damage: Error {
    /// A clause about the file, such as "line 3: it breaks off".
    package let cause: String

    init(_ cause: String) { self.cause = cause }

    /// The same damage, with its line in front.
    func at(line: Int) -> Damage { Damage("line \(line): \(cause)") }
}
