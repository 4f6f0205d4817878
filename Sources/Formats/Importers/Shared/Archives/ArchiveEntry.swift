import Foundation

/// A file in a zip or a folder.
///
/// A path is only ever a name to look up among these entries. Nothing is opened or written by a
/// path that a file gave.
struct ArchiveEntry: Sendable {
    let path: String
    let size: Int?
    let open: @Sendable () throws -> any ByteSource

    /// The last part of the path, in lower case.
    var fileName: String { Self.fileName(in: path) }

    var folderParts: [Substring] { Self.parts(of: path).dropLast() }

    /// Whether it is one of the files that Finder and Windows leave in folders.
    var isLitter: Bool {
        let fileName = fileName
        return fileName.hasPrefix(".") || path.contains("__MACOSX")
            || ["thumbs.db", "desktop.ini"].contains(fileName)
    }

    /// Zips from Windows may part a path with backslashes.
    static func fileName(in path: String) -> String { parts(of: path).last?.lowercased() ?? "" }

    /// The last part but one, in lower case.
    static func folderName(in path: String) -> String {
        parts(of: path).dropLast().last?.lowercased() ?? ""
    }

    private static func parts(of path: String) -> [Substring] {
        path.split { $0 == "/" || $0 == "\\" }
    }
}
