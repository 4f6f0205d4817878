/// A workout that covers ground, but not on foot: a ride, a swim, a day on skis.
package struct Ride: Sendable {
    /// A record that has this share of a ride's distance has all of it, but for rounding.
    private static let nearlyAll = 0.99

    package let time: Range<Double>
    /// In the unit of the readings.
    package let distance: Double?

    package init(time: Range<Double>, distance: Double?) {
        self.time = time
        self.distance = distance
    }

    /// How much of a reading's distance was covered in this ride.
    /// - Parameter isOfAllApps: Whether the reading is a total, which surely has the ride in it.
    fileprivate func share(of reading: Reading, isOfAllApps: Bool) -> Double {
        let overlap = min(reading.end, time.upperBound) - max(reading.start, time.lowerBound)
        guard overlap > 0, reading.duration <= SampleValidation.longestSummary else { return 0 }
        let byReadingsPace = reading.value * overlap / reading.duration
        guard let distance else { return reading.isWholeDay ? 0 : byReadingsPace }
        let byRidesPace = distance * overlap / (time.upperBound - time.lowerBound)
        if reading.isWholeDay { return byRidesPace }
        // An app may write a whole ride as one record, which then falls in one short period.
        if reading.value >= distance * Self.nearlyAll {
            return overlap == reading.duration ? reading.value : distance
        }
        return isOfAllApps ? max(byRidesPace, byReadingsPace) : byReadingsPace
    }
}

extension Readings {
    /// Takes rides out of the distances that include them. Where several apps recorded one ride,
    /// it is taken out once.
    package mutating func takeOut(_ recordedRides: [Ride]) {
        var rides: [Ride] = []
        let furthestFirst = recordedRides.sorted { ($0.distance ?? 0) > ($1.distance ?? 0) }
        for ride in furthestFirst where !rides.contains(where: ride.repeats) {
            rides.append(ride)
        }
        for ride in rides.map(withDistanceOfRecords) {
            for index in samples.indices where samples[index].includesRides {
                samples[index].takeOut(ride, isOfAllApps: false)
            }
            for index in summaries.indices where summaries[index].reading.includesRides {
                summaries[index].reading.takeOut(ride, isOfAllApps: true)
            }
        }
    }

    /// A ride that does not say how far it went is as long as any one app's records in its time.
    private func withDistanceOfRecords(_ ride: Ride) -> Ride {
        guard ride.distance == nil else { return ride }
        var sums: [Int32: Double] = [:]
        for sample in samples where sample.includesRides {
            sums[sample.source, default: 0] += ride.share(of: sample, isOfAllApps: false)
        }
        return Ride(time: ride.time, distance: sums.values.filter { $0 > 0 }.max())
    }
}

extension Ride {
    /// Whether half of the shorter of the two lies in the other.
    fileprivate func repeats(_ other: Ride) -> Bool {
        let shared = time.clamped(to: other.time)
        let lengths = [time, other.time].map { $0.upperBound - $0.lowerBound }
        return lengths.contains { shared.upperBound - shared.lowerBound >= $0 / 2 }
    }
}

extension Reading {
    fileprivate mutating func takeOut(_ ride: Ride, isOfAllApps: Bool) {
        value = max(0, value - ride.share(of: self, isOfAllApps: isOfAllApps))
    }
}
