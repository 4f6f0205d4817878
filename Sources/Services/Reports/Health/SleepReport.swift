import GenkiStore

/// The nights of a timeframe.
package struct SleepReport: Sendable {
    package let frame: Timeframe
    package let nights: [Night]

    package init(frame: Timeframe, nights: [Night]) {
        self.frame = frame
        self.nights = nights
    }

    package init(_ choice: Timeframe.Choice, from snapshot: Snapshot) throws {
        frame = try Timeframe(choice, of: .sleepAnalysis, in: snapshot)
        nights = try snapshot.nights(on: frame.days)
    }

    /// Over the nights that have any of that time.
    package func average(of time: (Night) -> Double) -> Double? {
        nights.map(time).filter { $0 > 0 }.mean
    }
}
