extension Double {
    /// The shortest text that reads back as this number; a whole number has no point.
    package var shortestText: String {
        abs(self) < 1e15 && self == rounded() ? String(Int(self)) : description
    }
}
