extension String {
    /// Lower case, with only letters and digits: "Small coffee" and "smallCoffee" become the same.
    package var folded: String { String(lowercased().filter { $0.isLetter || $0.isNumber }) }

    package var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }
    package var lowercasingFirst: String { prefix(1).lowercased() + dropFirst() }
}
