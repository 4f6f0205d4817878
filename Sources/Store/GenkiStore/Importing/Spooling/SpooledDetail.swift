import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// A sample's detail in the spool. Its blob is the reference to its attachment, and then its JSON.
///
/// A phone's samples have only HealthKit's UUID. That blob is a mark in the place of the
/// reference, and then the UUID's bytes.
enum SpooledDetail {
    case json(String, attachment: BlobReference)
    case syncedID(UUID)

    private static let markOfSyncedID = BlobReference.max

    static func encode(_ detail: JSON, attachment: BlobReference) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.append(bytesOf: attachment)
        detail.write(to: &bytes)
        return bytes
    }

    static func encode(syncedID: UUID) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(MemoryLayout<BlobReference>.size + MemoryLayout<uuid_t>.size)
        bytes.append(bytesOf: markOfSyncedID)
        bytes.append(bytesOf: syncedID)
        return bytes
    }

    init(decoding bytes: [UInt8]) {
        let attachment: BlobReference = bytes.leadingInteger()
        let rest = bytes.dropFirst(MemoryLayout<BlobReference>.size)
        self =
            attachment == Self.markOfSyncedID
            ? .syncedID(rest.leadingUUID())
            : .json(String(decoding: rest, as: UTF8.self), attachment: attachment)
    }
}

/// What another system calls a sample.
enum ExternalID {
    case text(String)
    /// HealthKit's, from Genki's phone app.
    case synced(UUID)

    var text: String {
        switch self {
        case .text(let text): text
        case .synced(let id): id.text
        }
    }

    var stableHash: UInt64 {
        switch self {
        case .text(let text): StableHash.of(text.utf8)
        case .synced(let id): withUnsafeBytes(of: id.uuid) { StableHash.of($0) }
        }
    }
}
