import Foundation
import HealthCore
import Platform

extension HealthStore {
    /// Copies the whole store to one file, also while it is in use.
    ///
    /// The file appears only once it is complete.
    public func backUp(to file: URL) async throws {
        if let folder { try StoreFiles.requireOutside(file.path, ofStoreIn: folder) }
        try await read { snapshot in
            try snapshot.requireOwner("make a backup")
            try snapshot.connection.copy(toFile: file.path)
        }
    }
}

extension Connection {
    /// Writes the database to a file, which appears only once it is complete.
    func copy(toFile path: String) throws {
        try File.replace(path) { draft in
            let target = try Connection(path: draft)
            try target.execute(script: "PRAGMA journal_mode = OFF")
            try copy(over: target)
            // One file with no log beside it opens anywhere, also on a read-only disk.
            try Connection(path: draft).execute(script: "PRAGMA journal_mode = DELETE")
        }
    }
}
