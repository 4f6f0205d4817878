extension RandomAccessCollection where Index == Int {
    /// The index of the first element that passes a test which all later ones pass too; `endIndex`
    /// where none does.
    @inlinable
    package func partitioningIndex(where test: (Element) -> Bool) -> Int {
        var low = startIndex
        var high = endIndex
        while low < high {
            let middle = (low + high) / 2
            if test(self[middle]) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        return low
    }
}
