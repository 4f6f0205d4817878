extension Array {
    /// Appends, and drops the first element where there are then too many.
    @inlinable
    package mutating func append(_ element: Element, keepingLast limit: Int) {
        append(element)
        if count > limit { removeFirst() }
    }

    /// As `sorted(by:)`, but spares the copy where the elements are in order already.
    func inOrder(by isBefore: (Element, Element) -> Bool) -> [Element] {
        let isSorted = indices.dropFirst().allSatisfy { !isBefore(self[$0], self[$0 - 1]) }
        return isSorted ? self : sorted(by: isBefore)
    }
}
