import Foundation

extension Workout {
    /// A stretch of a workout with figures of its own: an interval, or one sport of a triathlon.
    package struct Part: Hashable, Sendable {
        package let start: Date
        package let end: Date
        package let facts: Workout
        package let metadata: Metadata

        /// - Parameter facts: Its duration, events, statistics and zones.
        package init(from start: Date, to end: Date, facts: Workout, metadata: Metadata) {
            self.start = start
            self.end = end
            self.facts = facts
            self.metadata = metadata
        }
    }

    /// The time that a measure, such as the heart rate, spent in each of its zones.
    package struct ZoneGroup: Hashable, Sendable {
        package let type: SampleType
        package let unit: HealthUnit
        /// Who set the zones' limits, in the export's word.
        package let source: String?
        package let zones: [Zone]

        package init(type: SampleType, unit: HealthUnit, source: String?, zones: [Zone]) {
            self.type = type
            self.unit = unit
            self.source = source
            self.zones = zones
        }
    }

    /// The lowest zone has no minimum, and the highest no maximum.
    package struct Zone: Hashable, Sendable {
        package let minimum: Double?
        package let maximum: Double?
        package let duration: TimeInterval

        package init(minimum: Double?, maximum: Double?, duration: TimeInterval) {
            self.minimum = minimum
            self.maximum = maximum
            self.duration = duration
        }
    }
}
