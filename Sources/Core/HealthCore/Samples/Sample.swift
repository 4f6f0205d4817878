import Foundation

/// One immutable piece of health data: a quantity, a category value, a correlation, a workout or
/// a health record.
///
/// ```swift
/// let steps = Sample(.stepCount, 800, from: start, to: end)
/// let weight = Sample(.bodyMass, Amount(62.5, .kilogram), at: .now)
/// let night = Sample(.sleepAnalysis, .asleepDeep, from: start, to: end)
/// ```
///
/// Making a sample never fails. The store checks it when it is saved.
public struct Sample: Hashable, Identifiable, Sendable {
    package enum Content: Hashable, Sendable {
        case quantity(Quantity)
        case category(CategoryValue)
        case correlation
        case workout(Workout)
        case record(HealthRecord)
    }

    /// The sample's identity, the same in every store that holds it.
    public let id: UUID
    /// What was measured.
    public let type: SampleType
    /// When it began.
    public let start: Date
    /// When it ended; the same as ``start`` for an instant.
    public let end: Date
    /// The app or device that recorded it. A client's samples are saved under the client's name.
    public package(set) var source: Source
    /// The hardware that measured it.
    public package(set) var device: Device?
    /// Further facts, under keys such as ``MetadataKey/wasUserEntered``.
    public package(set) var metadata: Metadata
    /// When it was first stored, where that is known.
    public package(set) var created: Date?
    /// The samples of a correlation that the reader may see.
    public package(set) var members: [Sample] = []
    package var content: Content
    package var detail = SampleDetail()
    /// A workout's route on its way into the store. Queries leave it there.
    package var route: [RoutePoint] = []
    /// An ECG's voltages or a provider's resource. Queries leave it in the store too.
    package var attachment: [UInt8] = []

    package init(
        id: UUID? = nil, type: SampleType, content: Content, start: Date, end: Date,
        source: Source = .genki,
        device: Device? = nil, metadata: Metadata = [:], created: Date? = nil
    ) {
        self.id = id ?? SampleKey.random(type: type, start: start).uuid
        self.type = type
        self.content = content
        self.start = start
        self.end = end
        self.source = source
        self.device = device
        self.metadata = metadata
        self.created = created
    }

    /// The value of a quantity sample, in the unit it was recorded in.
    public var quantity: Quantity? {
        guard case .quantity(let quantity) = content else { return nil }
        return quantity
    }
    /// The value of a category sample.
    public var category: CategoryValue? {
        guard case .category(let value) = content else { return nil }
        return value
    }
    /// The facts of a workout.
    public var workout: Workout? {
        guard case .workout(let workout) = content else { return nil }
        return workout
    }
    /// The beats behind a heart-rate-variability reading.
    public var heartbeats: [Heartbeat] { detail.heartbeats }
    /// Whether this is a phone's own figure for a whole period. It is never added to the samples in
    /// that period.
    public var isSummary: Bool { detail.isSummary }
    /// Whether the person typed the sample in.
    public var wasUserEntered: Bool { metadata[MetadataKey.wasUserEntered]?.number == 1 }

    /// The number that the store keeps for the content.
    package var storedValue: Double {
        switch content {
        case .quantity(let quantity): quantity.value
        case .category(let value): Double(value.rawValue)
        case .correlation: 0
        case .workout(let workout): Double(workout.activity.rawValue)
        case .record(let record): record.storedValue
        }
    }
}

/// One heartbeat within a heart-rate-variability reading.
public struct Heartbeat: Hashable, Sendable {
    /// Seconds after the sample's start.
    public let offset: TimeInterval
    /// The rate that this beat alone implies.
    public let beatsPerMinute: Double

    package init(offset: TimeInterval, beatsPerMinute: Double) {
        self.offset = offset
        self.beatsPerMinute = beatsPerMinute
    }
}
