import Foundation

/// One sample of a series in a phone's page: 40 bytes, of which a series' are written in Base64.
///
/// As JSON lists, a year's rows took twice as long to write and to read as to store.
package struct SyncedRow: BitwiseCopyable, Sendable {
    // This is the format: the UUID's 16 bytes, and three little-endian doubles.
    private let uuid: uuid_t
    /// In seconds since 1970.
    package let start: Double
    package let end: Double
    package let value: Double

    package init(id: UUID, start: Date, end: Date, value: Double) {
        uuid = id.uuid
        self.start = start.timeIntervalSince1970
        self.end = end.timeIntervalSince1970
        self.value = value
    }

    package var id: UUID { UUID(uuid: uuid) }

    package static func text(of rows: [SyncedRow]) -> String {
        rows.withUnsafeBytes { Data($0).base64EncodedString() }
    }

    /// Nil where the text is not whole rows.
    package static func rows(in text: String) -> [SyncedRow]? {
        let size = MemoryLayout<SyncedRow>.size
        guard let data = Data(base64Encoded: text), data.count.isMultiple(of: size) else {
            return nil
        }
        return data.withUnsafeBytes { bytes in
            stride(from: 0, to: bytes.count, by: size).map {
                bytes.loadUnaligned(fromByteOffset: $0, as: SyncedRow.self)
            }
        }
    }
}
