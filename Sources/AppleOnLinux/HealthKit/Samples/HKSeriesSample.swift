import HealthCore

/// A part of another sample, its host, whose times, source and device it has.
public class HKSeriesSample: HKSample, @unchecked Sendable {
    public let count: Int
    let hostID: UUID

    init(in host: Sample, count: Int, metadata: Metadata) {
        hostID = host.id
        self.count = count
        super.init(
            Sample(
                id: Self.id(forHost: host.id), type: host.type, content: host.content,
                start: host.start,
                end: host.end, source: host.source, device: host.device, metadata: metadata))
    }

    /// The host's UUID with its first byte, which is part of its type, inverted.
    static func id(forHost id: UUID) -> UUID {
        var bytes = id.uuid
        bytes.0 = ~bytes.0
        return UUID(uuid: bytes)
    }
}
