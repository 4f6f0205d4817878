import Foundation
import GenkiImport

extension HealthStore {
    /// A backup's bytes, which differ wherever anything in the store does.
    package func bytes() async throws -> Data {
        let folder = try Folder()
        let file = folder.url.appending(path: "backup")
        try await backUp(to: file)
        return try Data(contentsOf: file)
    }
}

extension Folder {
    /// Those of some words that any file in the folder has.
    package func traces(of words: [String]) throws -> [String] {
        let files = try FileManager.default.subpathsOfDirectory(atPath: url.path)
        let contents = files.compactMap { try? Data(contentsOf: url.appending(path: $0)) }
        return words.filter { word in contents.contains { $0.range(of: Data(word.utf8)) != nil } }
    }
}
