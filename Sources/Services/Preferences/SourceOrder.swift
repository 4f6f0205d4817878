import GenkiStore
import Wording

extension Transaction {
    /// Puts sources first, by their names as a person types them.
    package func putSourcesFirst(_ typedNames: [String]) throws {
        let known = try sources().map(\.name)
        try setSourceOrder(typedNames.map { try $0.source(among: known) })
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
