extension Double {
    /// Below this, a double holds every whole number exactly.
    private static let exactWholeLimit = 1e15

    /// The shortest text that reads back as this number; a whole number has no point.
    package var shortestText: String {
        let isWhole = abs(self) < Self.exactWholeLimit && self == rounded()
        return isWhole ? String(Int64(self)) : description
    }
}
