import Foundation

/// What only a few samples have, kept beside their rows as JSON.
package struct SampleDetail: Hashable, Sendable {
    package var heartbeats: [Heartbeat] = []
    /// The samples of a correlation or a workout.
    package var members: [SampleReference] = []
    package var isSummary = false
    package var delivery = Delivery()
    /// A summary's further figures: `min` and `max` in the sample's unit, or seconds by sleep
    /// stage.
    package var figures: [String: Double] = [:]
    /// What the system that made the sample calls it, such as HealthKit's UUID or a FHIR id.
    package var externalID: String?

    package init() {}
}

/// Names a sample: by UUID where it has one, else by what an export says of it.
package struct SampleReference: Hashable, Sendable {
    package let type: SampleType
    package let start: Date
    package let value: Double
    package let id: UUID?

    package init(type: SampleType, start: Date, value: Double, id: UUID? = nil) {
        self.type = type
        self.start = start
        self.value = value
        self.id = id
    }

    package init(_ sample: Sample) {
        self.init(type: sample.type, start: sample.start, value: sample.storedValue, id: sample.id)
    }
}
