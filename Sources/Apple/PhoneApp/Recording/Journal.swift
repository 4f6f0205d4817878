import DeviceHealth
import Foundation

/// The file that a recording is written to as it happens, one line of JSON an entry.
struct Journal {
    private static let newline = UInt8(ascii: "\n")

    let url: URL

    /// A line that the end of the app cut short is left out.
    func entries() throws -> [Recording.Entry] {
        do {
            let lines = try Data(contentsOf: url).split(separator: Self.newline)
            return lines.compactMap { try? JSONDecoder().decode(Recording.Entry.self, from: $0) }
        } catch CocoaError.fileReadNoSuchFile {
            return []
        }
    }

    func begin(with entry: Recording.Entry) throws {
        try url.replaceContents(with: JSONEncoder().encode(entry))
    }

    /// The newline goes first, and so also ends a line that was cut short.
    func append(_ entry: Recording.Entry) throws {
        let file = try FileHandle(forWritingTo: url)
        try file.seekToEnd()
        try file.write(contentsOf: [Self.newline] + JSONEncoder().encode(entry))
        try file.close()
    }

    func remove() throws { try FileManager.default.removeItem(at: url) }
}
