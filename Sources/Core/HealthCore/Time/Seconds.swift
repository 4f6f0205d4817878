/// Lengths of time on the clock. A day on the calendar may be longer or shorter: ask
/// ``HealthCalendar`` for that.
@usableFromInline
package enum Seconds {
    @inlinable package static var perMinute: Double { 60 }
    @inlinable package static var perHour: Double { 3600 }
    @inlinable package static var perDay: Double { 86_400 }
}
