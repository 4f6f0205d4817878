import Wording

/// A list that shows its first rows, and the rest on request.
struct FoldedRows<Element, Row: View>: View {
    private static var rowsShown: Int { 12 }
    /// A page cannot hold years of doses.
    private static var mostRows: Int { 1000 }

    private let elements: [Element]
    private let row: (Element) -> Row

    init(_ elements: some Sequence<Element>, row: @escaping (Element) -> Row) {
        self.elements = Array(elements)
        self.row = row
    }

    var body: Markup {
        let rest = elements.prefix(Self.mostRows).dropFirst(Self.rowsShown)
        list(elements.prefix(Self.rowsShown))
        if !rest.isEmpty {
            Disclosure(say("Show \(rest.count.grouped) more")) {
                list(rest)
                if elements.count > Self.mostRows {
                    Note(say("And \((elements.count - Self.mostRows).grouped) more."))
                }
            }
        }
    }

    private func list(_ elements: ArraySlice<Element>) -> Markup {
        Tag.ul.rows {
            for element in elements { row(element) }
        }
    }
}
