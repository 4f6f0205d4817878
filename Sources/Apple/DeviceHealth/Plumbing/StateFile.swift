import Foundation
import HealthCore
import Synchronization

/// A small value that is kept as JSON, and changed whole or not at all.
package final class StateFile<Value: Codable & Equatable & Sendable>: Sendable {
    private let url: URL
    private let initial: Value
    private let changes: Broadcast?
    private let known = Mutex<Value?>(nil)

    /// - Parameter initial: The value while there is no file.
    package init(_ url: URL, initial: Value, telling changes: Broadcast? = nil) {
        self.url = url
        self.initial = initial
        self.changes = changes
    }

    package func read() throws -> Value { try update { $0 } }

    @discardableResult
    package func update<Result: Sendable>(_ change: (inout Value) throws -> Result) throws -> Result
    {
        try known.withLock { known in
            let before = try known ?? load()
            known = before
            var value = before
            let result = try change(&value)
            guard value != before else { return result }
            try url.replaceContents(with: value.sortedJSON())
            known = value
            changes?.send()
            return result
        }
    }

    /// A file that cannot be read, as before the first unlock, must not pass for a fresh start.
    private func load() throws -> Value {
        do {
            return try JSONDecoder().decode(Value.self, from: Data(contentsOf: url))
        } catch CocoaError.fileReadNoSuchFile {
            return initial
        } catch is DecodingError {
            throw HealthError(.unreadableFile, "\(url.lastPathComponent) is damaged.")
        }
    }
}

/// A value that is kept only to save time, so that losing it is no error.
struct CacheFile<Value: Codable>: Sendable {
    let url: URL

    func read() -> Value? { try? JSONDecoder().decode(Value.self, from: Data(contentsOf: url)) }

    func write(_ value: Value) { try? url.replaceContents(with: JSONEncoder().encode(value)) }
}

extension URL {
    package func replaceContents(with data: Data) throws {
        try FileManager.default.createDirectory(
            at: deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: self, options: .atomic)
    }
}
