import HealthCore

extension String {
    /// "smallCoffee" as "Small coffee". Runs of capitals, as in "asleepREM", stay.
    package var spelledOut: String {
        let letters = Array(self)
        var words = ""
        for (index, letter) in letters.enumerated() {
            let nextIsLower = index + 1 < letters.count && letters[index + 1].isLowercase
            if index > 0, letter.isUppercase, letters[index - 1].isLowercase || nextIsLower {
                words += " " + (nextIsLower ? letter.lowercased() : String(letter))
            } else {
                words.append(letter)
            }
        }
        return words.uppercasingFirst
    }

}
