import HealthCore
import ImportSupport

/// Readings from an import's spool, for a type whose rows are exactly the file's samples.
///
/// A first import works out its daily tallies from these, since reading every row back would take a
/// sixth of its time.
final class SpooledReadings: ReadingSource {
    private let maker: ReadingMaker
    private let seriesIDs: [Int]
    private var samples: SortedSamples
    /// The spool is read only once, so a sample waits here until a stretch begins after its end.
    private var window = Readings()

    /// Nil for a type with summaries, whose further figures only the store has at hand.
    /// - Parameter seriesIDs: The store's id for each of the spool's series.
    init?(_ spool: Spool, type: StoredType, seriesIDs: [Int], lookups: LookupTables) throws {
        maker = try ReadingMaker(lookups, type: type, unit: type.unit)
        guard !maker.hasSummaries else { return nil }
        self.seriesIDs = seriesIDs
        samples = try spool.samples(of: type.sampleType)
    }

    func readings(touching span: ClosedRange<Double>) throws -> Readings {
        window.samples.removeAll { $0.end < span.lowerBound }
        while let start = samples.nextStart, start <= span.upperBound,
            let sample = try samples.next()
        {
            let reading = maker.reading(
                start: start, duration: sample.duration, value: sample.value,
                seriesID: seriesIDs[Int(sample.series)])
            if let reading { window.samples.append(reading) }
        }
        return window
    }
}
