import HealthCore
import JSONText

/// What a maker's download holds. To add a maker, list its files and put it in ``all``.
struct Maker: Sendable {
    static let all: [Maker] = [
        .healthConnect, .fitbit, .googleFit, .garmin, .samsung, .oura, .withings,
    ]

    /// The format's name, and the source of its samples.
    let name: String
    /// In the order in which they are read. Those that tell the wearer's zone come first.
    let files: [FileKind]
    /// Whether several kinds of file repeat each other. The first with a type on a day then counts.
    var hasDataTwice = false
    /// Whether its one distance is of all travel, so that its rides must be taken out of it.
    var distancesIncludeRides = false
}

/// One layout of file, known by its content and, where that does not tell, its name.
struct FileKind: Sendable {
    typealias Test = @Sendable (FileClues) -> Bool

    let matches: Test
    let read: @Sendable (InputFile, Download) throws -> Void
    /// Where the download has a file that passes this, files of this kind only repeat it.
    var repeats: Test?
    /// Whether that holds only between two with the same date in their names.
    var repeatsByDate = false

    /// JSON whose beginning has some keys: an array of entries, or one entry.
    /// - Parameter list: The key of the entries, where they are inside an object.
    static func json(
        with keys: Set<String>, in list: String? = nil,
        _ readEntry: @escaping @Sendable (Entry, Download) throws -> Void
    ) -> FileKind {
        let hasKeys: Test = { $0.keys.isSuperset(of: keys) }
        return FileKind(matches: hasKeys) { file, download in
            try file.forEachJSONEntry(in: list, reportingTo: download.entries) {
                try readEntry($0, download)
            }
        }
    }

    /// CSV whose header has some titles.
    static func table(
        with titles: [String], _ readEntry: @escaping @Sendable (Entry, Download) throws -> Void
    ) -> FileKind {
        let folded = titles.map(\.folded)
        return table(where: { folded.allSatisfy($0.titles.contains) }, readEntry)
    }

    static func table(
        where isHeader: @escaping @Sendable (Header) -> Bool,
        _ readEntry: @escaping @Sendable (Entry, Download) throws -> Void
    ) -> FileKind {
        let hasHeader: Test = { $0.headers.contains(where: isHeader) }
        return FileKind(matches: hasHeader) { file, download in
            try file.forEachRow(under: isHeader, reportingTo: download.entries) {
                try readEntry($0, download)
            }
        }
    }

    /// Only files that also pass a test.
    func when(_ test: @escaping Test) -> FileKind {
        FileKind(
            matches: { matches($0) && test($0) }, read: read, repeats: repeats,
            repeatsByDate: repeatsByDate)
    }

    /// Only files with one of some words in their names, in lower case. Makers are not steady in
    /// how they join words, so a hyphen counts as an underscore.
    func named(_ words: String...) -> FileKind {
        when { clues in words.contains(where: clues.fileName.replacing("-", with: "_").contains) }
    }

    /// For files that are not worth reading beside those of a better kind.
    func unless(_ better: FileKind, byDate: Bool = false) -> FileKind {
        FileKind(matches: matches, read: read, repeats: better.matches, repeatsByDate: byDate)
    }
}

/// Where an entry has the number of one type, and in which unit.
struct Column: Sendable {
    let key: Key
    let type: SampleType
    let unit: HealthUnit
    /// How many of the file's units make one of `unit`.
    let divisor: Double

    /// - Parameter unit: By default the type's customary one. Percentages run to 100.
    init(_ key: Key, _ type: SampleType, _ unit: HealthUnit? = nil, over divisor: Double = 1) {
        self.key = key
        self.type = type
        self.unit = unit ?? type.customaryUnit ?? "count"
        self.divisor = self.unit.symbol == "%" ? 100 : divisor
    }
}
