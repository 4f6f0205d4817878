import HealthCore
import ImportSupport
import Platform
import Synchronization

/// One file to import, already unwrapped where it was gzipped.
///
/// Its beginning can be looked at any number of times. It may be a pipe, so take only one stream
/// from it: ``bytes()`` or ``text()``.
final class InputFile {
    struct Settings: Sendable {
        let scratchFolder: String
        /// The encoding that the person named.
        let encoding: TextEncoding?
        var limits = SizeLimits.ofFiles
    }

    /// What messages call the file.
    let name: String
    /// The last part of its path, in lower case.
    let fileName: String
    /// The length in bytes, where that is known without reading.
    let size: Int?
    let isInArchive: Bool
    /// The folder that it lies in, where it was named by a path.
    let folder: String?
    let settings: Settings

    private let content: PeekedBytes
    private var contentOnDisk: File?
    private var cachedTextHead: [UInt8]?
    private var cachedXMLRoot: String??
    private var cachedJSON: JSONFile?
    private var cachedJSONClue: JSONClue??
    /// Text may be decoded on another thread.
    private let latestTextDoubt = Mutex<TextDoubt?>(nil)

    init(_ file: File, named name: String, in folder: String?, settings: Settings) throws {
        self.name = name
        self.folder = folder
        self.settings = settings
        fileName = ArchiveEntry.fileName(in: name)
        isInArchive = false
        content = try PeekedBytes(FileSource(file))
        size = content.wasGzipped ? nil : file.size
        contentOnDisk = size == nil ? nil : file
    }

    init(_ entry: ArchiveEntry, named name: String, settings: Settings) throws {
        self.name = name
        self.settings = settings
        folder = nil
        fileName = entry.fileName
        isInArchive = true
        content = try PeekedBytes(entry.open())
        size = content.wasGzipped ? nil : entry.size
    }

    // MARK: - Looking at the beginning

    /// The first 64 KB.
    var head: [UInt8] { content.head }

    var isZip: Bool { ZipArchive.isZip(head) }

    /// The encoding that was named, or else that of ``head``.
    func headEncoding() throws -> TextEncoding {
        try settings.encoding ?? TextEncoding(detectedIn: head, isLast: false)
    }

    /// ``head`` as text in UTF-8.
    func textHead() throws -> [UInt8] {
        if let cachedTextHead {
            return cachedTextHead
        }
        let text = try TextSource.preview(of: head, encoding: headEncoding())
        cachedTextHead = text
        return text
    }

    /// The first byte of the text that is not white space.
    func firstMark() throws -> UInt8? {
        try textHead().first { !ASCII.isSpaceOrControl($0) }
    }

    func isBlank() throws -> Bool { try firstMark() == nil }

    /// The name of the outermost element, without a namespace prefix, where the file is XML.
    func xmlRoot() throws -> String? {
        if let cachedXMLRoot {
            return cachedXMLRoot
        }
        let isMarkup = try firstMark() == UInt8(ascii: "<")
        let root = isMarkup ? XMLScanner.rootName(in: try textHead()) : nil
        cachedXMLRoot = .some(root)
        return root
    }

    /// What tells the format, where the file is JSON of a format that Genki reads.
    func decidingJSONClue() throws -> JSONClue? {
        if let cachedJSONClue {
            return cachedJSONClue
        }
        let clue = try json()?.decidingClue()
        cachedJSONClue = .some(clue)
        return clue
    }

    // MARK: - Reading

    func bytes() -> any ByteSource {
        if let contentOnDisk {
            return FileSource(contentOnDisk)
        }
        return BufferedSource(content.head, then: content.rest)
    }

    /// The text in valid UTF-8, whatever encoding the file has, without a byte-order mark.
    func text() -> any ByteSource {
        TextSource(bytes(), named: name, encoding: settings.encoding) { doubt in
            self.latestTextDoubt.withLock { $0 = doubt }
        }
    }

    /// As ``text()``, except that a file which begins as UTF-8 is passed on unchecked. This is
    /// for readers that make strings of too few of their bytes to pay for checking them all.
    func uncheckedText() throws -> any ByteSource {
        guard try headEncoding() == .utf8 else {
            return text()
        }
        let source = bytes()
        _ = try source.bytes(upTo: UTF8Decoder.byteOrderMarkLength(in: head))
        return source
    }

    /// Where the text that has been read so far may not be what was meant.
    var textDoubt: TextDoubt? { latestTextDoubt.withLock { $0 } }

    /// The bytes in a file that can be read in any order: the original, or else a private copy.
    func onDisk() throws -> File {
        if let contentOnDisk {
            return contentOnDisk
        }
        let copy = try bytes().spooled(in: settings.scratchFolder)
        contentOnDisk = copy
        return copy
    }

    /// The text as JSON, or nil where it does not begin as that. This uses up no stream.
    func json() throws -> JSONFile? {
        if let cachedJSON {
            return cachedJSON
        }
        let firstMark = try firstMark()
        guard firstMark == UInt8(ascii: "{") || firstMark == UInt8(ascii: "[") else {
            return nil
        }
        let original = try onDisk()
        if try headEncoding() == .utf8, try UTF8Decoder.isValid(allOf: bytes()) {
            cachedJSON = JSONFile(original, from: UTF8Decoder.byteOrderMarkLength(in: head))
        } else {
            cachedJSON = JSONFile(try text().spooled(in: settings.scratchFolder), from: 0)
        }
        return cachedJSON
    }
}

extension FileFindings {
    /// Passes on any doubt about how a file's bytes were made into text.
    mutating func warn(aboutTextOf file: InputFile) {
        if let doubt = file.textDoubt {
            warn(doubt.warning)
        }
    }
}
