import HealthCore

extension String {
    /// " Did you mean …?", or nothing where no candidate is near.
    package func suggestion(from candidates: [String]) -> String {
        let names = Spelling.likelyMeanings(of: self, among: candidates)
        guard !names.isEmpty else { return "" }
        let choices = names.map { "“\($0)”" }.joined(separator: " or ")
        return " Did you mean \(choices)?"
    }
}

private enum Spelling {
    /// A shorter text is part of too many names to tell anything.
    private static let shortestPart = 4
    private static let mostSuggestions = 4
    /// Longer texts are cut, since comparing takes time for each pair of letters.
    private static let longestText = 80
    /// So many wrong letters are always forgiven, and in a long text one in `lettersPerSlip`.
    private static let forgivenSlips = 2
    private static let lettersPerSlip = 3

    /// The few candidates that contain the text, or else the nearest one.
    static func likelyMeanings(of text: String, among candidates: [String]) -> [String] {
        let text = text.lowercased()
        if text.count >= shortestPart {
            let containing = Set(candidates.filter { $0.lowercased().contains(text) })
            if (2...mostSuggestions).contains(containing.count) {
                return containing.sorted()
            }
        }
        guard let nearest = nearest(to: text, among: candidates) else { return [] }
        return [nearest]
    }

    private static func nearest(to text: String, among candidates: [String]) -> String? {
        let typed = Array(text.utf8.prefix(longestText))
        let scored = candidates.map { (name: $0, slips: slips(from: typed, to: $0)) }
        let best = scored.min {
            ($0.slips, $0.name.count, $0.name) < ($1.slips, $1.name.count, $1.name)
        }
        let allowedSlips = max(forgivenSlips, typed.count / lettersPerSlip)
        guard let best, best.slips <= allowedSlips else { return nil }
        return best.name
    }

    /// Typing only a part of a name is always forgiven.
    private static func slips(from typed: [UInt8], to name: String) -> Int {
        let letters = Array(name.lowercased().utf8)
        let distance = editDistance(typed, letters)
        let isPart = typed.count >= shortestPart && letters.contains(typed)
        return isPart ? min(distance, forgivenSlips) : distance
    }

    /// Levenshtein's distance, a row at a time.
    private static func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
        var previous = Array(0...right.count)
        for (row, letter) in left.enumerated() {
            var current = [row + 1]
            for (column, other) in right.enumerated() {
                let byReplacing = previous[column] + (letter == other ? 0 : 1)
                let byRemoving = previous[column + 1] + 1
                let byInserting = current[column] + 1
                current.append(min(byReplacing, byRemoving, byInserting))
            }
            previous = current
        }
        return previous[right.count]
    }
}

extension String {
    /// The source that a person means. Names have curly quotes and no-break spaces that nobody
    /// types.
    package func source(among known: [String]) throws -> String {
        if known.contains(self) { return self }
        let matches = known.filter { $0.folded == folded }
        guard matches.count == 1, !folded.isEmpty else {
            throw HealthError(.notFound, "There is no source “\(self)”.\(suggestion(from: known))")
        }
        return matches[0]
    }
}
