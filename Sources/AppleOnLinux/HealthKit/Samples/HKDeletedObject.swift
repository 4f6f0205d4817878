import HealthCore

public final class HKDeletedObject: NSObject, @unchecked Sendable {
    public let uuid: UUID
    private let syncMetadata: Metadata

    init(uuid: UUID, metadata: Metadata) {
        self.uuid = uuid
        syncMetadata = metadata
    }

    /// The sync identifier and version, where the object had them.
    public var metadata: [String: Any]? { syncMetadata.objects }
}
