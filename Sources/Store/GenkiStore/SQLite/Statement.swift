import CSQLite
import Foundation
import HealthCore
import JSONText

/// A prepared statement and its present row. Columns count from 0, arguments from 1.
final class Statement {
    let handle: OpaquePointer?

    init(_ handle: OpaquePointer?) {
        self.handle = handle
    }

    deinit {
        sqlite3_finalize(handle)
    }

    func reset() {
        sqlite3_reset(handle)
    }

    // MARK: - Arguments

    func bind(_ value: SQLValue, at index: Int32) {
        switch value {
        case .null: sqlite3_bind_null(handle, index)
        case .integer(let number): bind(number, at: index)
        case .real(let number): bind(number, at: index)
        case .text(let text): genki_bind_text(handle, index, text, Int32(text.utf8.count))
        case .blob(let bytes): genki_bind_blob(handle, index, bytes, Int32(bytes.count))
        }
    }

    func bind(_ number: Int, at index: Int32) {
        sqlite3_bind_int64(handle, index, Int64(number))
    }

    func bind(_ id: UUID, at index: Int32) {
        withUnsafeBytes(of: id.uuid) {
            _ = genki_bind_blob(handle, index, $0.baseAddress, Int32($0.count))
        }
    }

    /// NaN is stored as NULL.
    func bind(_ number: Double, at index: Int32) {
        sqlite3_bind_double(handle, index, number)
    }

    /// Binds a whole number as an integer. SQLite would convert it too, but more slowly.
    func bind(mostlyWhole number: Double, at index: Int32) {
        if let whole = Int(exactly: number) {
            bind(whole, at: index)
        } else {
            bind(number, at: index)
        }
    }

    // MARK: - Columns

    func isNull(_ column: Int32) -> Bool {
        sqlite3_column_type(handle, column) == SQLITE_NULL
    }

    func integer(_ column: Int32) -> Int {
        Int(sqlite3_column_int64(handle, column))
    }

    func bool(_ column: Int32) -> Bool {
        integer(column) != 0
    }

    func real(_ column: Int32) -> Double {
        sqlite3_column_double(handle, column)
    }

    func optionalReal(_ column: Int32) -> Double? {
        isNull(column) ? nil : real(column)
    }

    func text(_ column: Int32) -> String {
        String(decoding: buffer(column), as: UTF8.self)
    }

    func optionalText(_ column: Int32) -> String? {
        isNull(column) ? nil : text(column)
    }

    func bytes(_ column: Int32) -> [UInt8] {
        Array(buffer(column))
    }

    /// Nil unless the column is a blob of 16 bytes.
    func uuid(_ column: Int32) -> UUID? {
        guard sqlite3_column_type(handle, column) == SQLITE_BLOB,
            case let bytes = buffer(column), bytes.count == MemoryLayout<uuid_t>.size
        else { return nil }
        return UUID(uuid: bytes.loadUnaligned(as: uuid_t.self))
    }

    func json(_ column: Int32) throws -> JSON {
        do {
            return try JSON(parsing: bytes(column))
        } catch {
            throw HealthError(.storage, "The store is damaged: \(error).", remedy: .checkStore)
        }
    }

    /// SQLite's own memory, which is valid only until the next step.
    private func buffer(_ column: Int32) -> UnsafeRawBufferPointer {
        guard let start = sqlite3_column_blob(handle, column) else {
            return UnsafeRawBufferPointer(start: nil, count: 0)
        }
        let count = Int(sqlite3_column_bytes(handle, column))
        return UnsafeRawBufferPointer(start: start, count: count)
    }
}
