import GenkiStore
import Wording

extension Transaction {
    /// Puts sources first, by their names as a person types them.
    package func putSourcesFirst(_ typedNames: [String]) throws {
        let known = try sources().map(\.name)
        let names = try typedNames.map { typed in
            if known.contains(typed) { return typed }
            // Names have curly quotes and no-break spaces that nobody types.
            let matches = known.filter { $0.folded == typed.folded }
            guard matches.count == 1 else {
                throw HealthError(
                    .notFound, "There is no source “\(typed)”.\(typed.suggestion(from: known))")
            }
            return matches[0]
        }
        try setSourceOrder(names)
    }

    /// Swaps a source with the one before it.
    package func moveSourceUp(_ name: String) throws {
        var names = try sources().map(\.name)
        if let index = names.firstIndex(of: name), index > 0 {
            names.swapAt(index, index - 1)
        }
        try setSourceOrder(names)
    }
}
