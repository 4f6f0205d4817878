import HealthCore

extension String {
    /// The candidate that this text most likely misspells, if one is near.
    private func closest(in candidates: some Sequence<String>) -> String? {
        let typed = Array(lowercased().utf8.prefix(80))
        let scored = candidates.map { candidate -> (score: Int, name: String) in
            let letters = Array(candidate.lowercased().utf8)
            let isPart = typed.count >= 4 && letters.firstRange(of: typed) != nil
            return (Swift.min(editDistance(typed, letters), isPart ? 2 : .max), candidate)
        }
        let best = scored.min {
            ($0.score, $0.name.count, $0.name) < ($1.score, $1.name.count, $1.name)
        }
        return best.flatMap { $0.score <= Swift.max(2, typed.count / 3) ? $0.name : nil }
    }

    /// " Did you mean …?", or nothing where no candidate is near.
    package func suggestion(from candidates: [String]) -> String {
        let holders = Set(
            candidates.filter { count >= 4 && $0.lowercased().contains(lowercased()) }
        ).sorted()
        let names =
            (2...4).contains(holders.count) ? holders : closest(in: candidates).map { [$0] } ?? []
        return names.isEmpty
            ? "" : " Did you mean \(names.map { "“\($0)”" }.joined(separator: " or "))?"
    }
}

private func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
    var previous = Array(0...right.count)
    for (row, letter) in left.enumerated() {
        var current = [row + 1]
        for (column, other) in right.enumerated() {
            current.append(
                min(
                    previous[column] + (letter == other ? 0 : 1), previous[column + 1] + 1,
                    current[column] + 1))
        }
        previous = current
    }
    return previous[right.count]
}
