import HealthCore
import HealthJSON
import JSONText

extension JSONFile {
    /// Takes lines that are like one which was read in full, or returns false to have them read so.
    package struct AlikeReader {
        fileprivate let kind: SampleType.Kind
        fileprivate let makeTaker: () throws -> AlikeLines.Taker?

        package init(
            of kind: SampleType.Kind,
            makeTaker: @escaping () throws -> ((LineValues) throws -> Bool)?
        ) {
            self.kind = kind
            self.makeTaker = makeTaker
        }
    }

    /// Calls `body` with each sample of JSON Lines or of one array, and its line. Where `body`
    /// gives a reader, that gets the lines which are like the sample's in its place.
    package func forEachSample(
        longestString: Int = JSONReader.stringLimit, progress: @escaping (Int, Int?) throws -> Void,
        _ body: (JSON, _ line: Int) throws -> AlikeReader?
    ) throws {
        let alike = AlikeLines()
        var reader = JSONReader { offset in
            try progress(offset, length)
            return try window(at: offset)
        }
        reader.longestString = longestString
        while try reader.peek() != nil {
            guard try reader.isAtObject() else {
                try reader.forEachEntry { _ = try body($0, $1) }
                continue
            }
            let taken = try reader.unread.withUnsafeBytes(alike.read)
            reader.skip(length: taken.length, lineCount: taken.lineCount)
            guard taken.lineCount == 0 else { continue }

            let text = reader.unread
            let line = reader.line
            guard let next = try body(reader.value(), line),
                let template = LineTemplate(firstLineOf: text, of: next.kind)
            else { continue }
            try alike.learn(template, next.makeTaker)
        }
    }
}

extension LineTemplate {
    /// Nil unless the line is one whole object, with no key twice.
    fileprivate init?(firstLineOf text: ArraySlice<UInt8>, of kind: SampleType.Kind) {
        guard let end = text.prefix(AlikeLines.longestLine).firstIndex(of: ASCII.lineFeed) else {
            return nil
        }
        let line = Array(text[...end])
        var reader = JSONReader(line)
        var places: [Place] = []
        do {
            try reader.members { reader, key in
                let quote = try reader.peek() == UInt8(ascii: "\"") ? 1 : 0
                let start = reader.offset
                guard try !reader.value().isNull, let field = Field(key: key, of: kind) else {
                    return
                }
                places.append(Place(of: field, in: start + quote..<reader.offset - quote))
            }
            try reader.expectEnd()
        } catch {
            return nil
        }
        guard Set(places.map(\.field)).count == places.count else { return nil }
        self.init(line, places: places)
    }
}
