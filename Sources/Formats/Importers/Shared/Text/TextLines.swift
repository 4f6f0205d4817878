/// Finds the lines of a text in memory, however they end.
struct TextLines {
    private let text: [UInt8]
    /// Where the next line begins.
    private(set) var offset: Int
    /// The number of the latest line.
    private(set) var line: Int

    init(_ text: [UInt8], from offset: Int = 0, line: Int = 0) {
        self.text = text
        self.offset = offset
        self.line = line
    }

    /// The next line's place, without its end.
    mutating func next() -> Range<Int>? {
        guard offset < text.count else { return nil }
        let start = offset
        var end = start
        while end < text.count, text[end] != ASCII.lineFeed, text[end] != ASCII.carriageReturn {
            end += 1
        }
        let endsInPair =
            end + 1 < text.count && text[end] == ASCII.carriageReturn
            && text[end + 1] == ASCII.lineFeed
        offset = end + (endsInPair ? 2 : 1)
        line += 1
        return start..<end
    }
}
