extension Array {
    /// At most so many elements, evenly spread, with the first and the last among them.
    package func thinned(to limit: Int) -> [Element] {
        guard count > limit, limit > 1 else { return self }
        return (0..<limit).map { self[Int(Int64($0) * Int64(count - 1) / Int64(limit - 1))] }
    }
}
