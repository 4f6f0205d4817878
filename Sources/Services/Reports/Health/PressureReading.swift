import Foundation
import GenkiStore
import JSONText
import Wording

/// A blood pressure. Many files have only its halves, so they are paired by time and source.
package struct PressureReading: ListedRow {
    package static let keys = ["at", "systolic", "diastolic", "unit", "source", "uuid"]
    package static let unit: HealthUnit = "mmHg"

    package let systolic: Sample
    package let diastolic: Sample

    package init(systolic: Sample, diastolic: Sample) {
        self.systolic = systolic
        self.diastolic = diastolic
    }

    package var date: Date { systolic.start }
    package var high: Double { Self.value(of: systolic) }
    package var low: Double { Self.value(of: diastolic) }
    /// "120/80".
    package var text: String { "\(high.brief)/\(low.brief)" }

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "at": calendar.isoText(date), "systolic": high, "diastolic": low,
            "unit": Self.unit.symbol, "source": systolic.source.name, "uuid": systolic.id.text,
        ]
    }

    private static func value(of sample: Sample) -> Double {
        (try? sample.quantity?.value(in: unit)) ?? sample.storedValue
    }
}

extension Snapshot {
    /// Oldest first.
    package func pressureReadings(matching filter: SampleFilter) throws -> [PressureReading] {
        let lows = try samples(of: .bloodPressureDiastolic, matching: filter)
        let highs = try samples(of: .bloodPressureSystolic, matching: filter)
        var unpaired = Dictionary(grouping: lows, by: \.start)
        let highsByStart = Dictionary(grouping: highs, by: \.start)
        var readings: [PressureReading] = []
        for high in highs {
            var candidates = unpaired[high.start, default: []].filter { $0.source == high.source }
            // Two readings of one minute are told apart by the correlations that hold them.
            if highsByStart[high.start, default: []].count > 1 {
                let partners = try correlations(holding: high).flatMap(\.members).map(\.id)
                candidates = candidates.filter { partners.contains($0.id) } + candidates
            }
            guard let low = candidates.first else { continue }
            unpaired[high.start]?.removeAll { $0.id == low.id }
            readings.append(PressureReading(systolic: high, diastolic: low))
        }
        return readings
    }

    package func pressureListing(in range: TypedRange) throws -> Listing<PressureReading> {
        Listing(try pressureReadings(matching: range.filter(in: self)), calendar: try calendar())
    }

    /// Nil where the sample is no blood pressure, nor half of a whole one.
    package func pressureReading(of sample: Sample) throws -> PressureReading? {
        let halves = sample.type == .bloodPressure ? sample.members : [sample]
        guard let half = halves.first,
            [.bloodPressureSystolic, .bloodPressureDiastolic].contains(half.type)
        else { return nil }
        return try pressureReadings(matching: .start(.equal, half.start)).first {
            $0.systolic.id == half.id || $0.diastolic.id == half.id
        }
    }

    func correlations(holding half: Sample) throws -> [Sample] {
        try samples(of: .bloodPressure, matching: .start(.equal, half.start)).filter {
            $0.members.contains { $0.id == half.id }
        }
    }
}
