import Foundation

/// The facts of a workout. Its times, source and metadata are those of the ``Sample`` that holds
/// it.
public struct Workout: Hashable, Sendable {
    /// Something that happened during a workout, such as a pause or a lap.
    public struct Event: Hashable, Sendable {
        /// HealthKit's name for it: `pause`, `resume`, `lap`, `marker`, `segment` and so on.
        public let kind: String
        /// When it began.
        public let date: Date
        /// How long it lasted.
        public let duration: TimeInterval
        /// Further facts.
        public let metadata: Metadata

        /// Makes an event.
        public init(
            _ kind: String, at date: Date, duration: TimeInterval = 0, metadata: Metadata = [:]
        ) {
            self.kind = kind
            self.date = date
            self.duration = duration
            self.metadata = metadata
        }
    }

    /// The recording device's own figures for one quantity type.
    public struct Figures: Hashable, Sendable {
        /// What was measured.
        public let type: SampleType
        /// The unit of the figures.
        public let unit: HealthUnit
        /// The total.
        public let sum: Double?
        /// The mean.
        public let average: Double?
        /// The lowest reading.
        public let minimum: Double?
        /// The highest reading.
        public let maximum: Double?

        /// Makes figures.
        public init(
            _ type: SampleType, unit: HealthUnit, sum: Double? = nil, average: Double? = nil,
            minimum: Double? = nil,
            maximum: Double? = nil
        ) {
            self.type = type
            self.unit = unit
            self.sum = sum
            self.average = average
            self.minimum = minimum
            self.maximum = maximum
        }
    }

    /// What was done.
    public var activity: WorkoutActivity
    /// The active time in seconds, where it is not simply the time from start to end.
    public var duration: TimeInterval?
    /// The distance covered.
    public var distance: Amount<Measures.Length>?
    /// The active energy burned.
    public var energy: Amount<Measures.Energy>?
    /// Pauses, laps and the like.
    public var events: [Event]
    /// The device's figures, one entry for each type.
    public var statistics: [Figures]
    /// How many points the workout's route has.
    public package(set) var routePointCount = 0
    /// What an app said about the route.
    package var routeMetadata: Metadata = [:]
    package var parts: [Part] = []
    package var zoneGroups: [ZoneGroup] = []

    /// Makes a workout.
    public init(
        _ activity: WorkoutActivity, duration: TimeInterval? = nil,
        distance: Amount<Measures.Length>? = nil,
        energy: Amount<Measures.Energy>? = nil, events: [Event] = [], statistics: [Figures] = []
    ) {
        self.activity = activity
        self.duration = duration
        self.distance = distance
        self.energy = energy
        self.events = events
        self.statistics = statistics
    }

    package mutating func dropRoute() {
        routePointCount = 0
        routeMetadata = [:]
    }
}

extension Sample {
    /// The seconds that the sample lasted; for a workout, its active time.
    public var duration: TimeInterval { workout?.duration ?? end.timeIntervalSince(start) }
}
