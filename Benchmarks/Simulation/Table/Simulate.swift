import Simulation
import Wording

/// Prints the table of docs/insights.md: how often each method is fooled, and how often right.
@main
enum Simulate {
    private static let runs = 2000

    static func main() {
        let kinds: KeyValuePairs<String, (inout Noise) -> Void> = [
            "A year": { _ in },
            "Skewed": { $0.isSkewed = true },
            "Rare events": { $0.isRare = true },
            "Day-to-day 0.8": { $0.autocorrelation = 0.8 },
            "90 days": { $0.days = 90 },
            "A year with a season": { $0.season = 1 },
            "Week and season three times as strong": {
                $0.week = 3
                $0.season = 3
            },
            "Three years, a day in five": {
                $0.days = 3 * 365
                $0.shareMissing = 0.8
            },
            "Three years with a season": {
                $0.days = 3 * 365
                $0.season = 1
            },
        ]
        print("\n## In 100 runs, from \(runs.grouped)\n")
        printRow([""] + kinds.map(\.key))
        printRow(["---"] + kinds.map { _ in "---" })
        for trial in Trial.allCases {
            let rates = kinds.map { trial.rate(inRuns: runs, adjust: $0.value).fixed(1) }
            printRow([trial.rawValue] + rates)
        }
    }

    private static func printRow(_ cells: [String]) {
        print("| \(cells.joined(separator: " | ")) |")
    }
}
