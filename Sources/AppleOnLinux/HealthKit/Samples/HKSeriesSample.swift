import HealthCore

/// A part of another sample, its host, whose times, source and device it has.
public class HKSeriesSample: HKSample, @unchecked Sendable {
    public let count: Int
    let hostID: UUID

    init(in host: Sample, count: Int, metadata: Metadata) {
        (hostID, self.count) = (host.id, count)
        super.init(
            Sample(
                id: Self.id(forHost: host.id), type: host.type, content: host.content,
                start: host.start,
                end: host.end, source: host.source, device: host.device, metadata: metadata))
    }

    /// The host's UUID with the bits that name its type changed.
    static func id(forHost id: UUID) -> UUID {
        var bytes = id.uuid
        bytes.0 ^= 0xFF
        return UUID(uuid: bytes)
    }
}
