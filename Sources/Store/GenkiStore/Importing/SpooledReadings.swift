import HealthCore

/// Readings from an import's spool, for a type whose rows are exactly the file's samples.
///
/// A first import works out its daily figures from these, since reading every row back would take a sixth of its time.
final class SpooledReadings: ReadingSource {
    private let maker: ReadingMaker
    private let seriesIDs: [Int]
    private var samples: SortedRuns
    private var held = Readings()

    /// Nil for a type with summaries, whose further figures only the store has at hand.
    /// - Parameter seriesIDs: The store's id for each of the spool's series.
    init?(_ spool: Spool, type: StoredType, seriesIDs: [Int], catalog: Catalog) throws {
        maker = try ReadingMaker(catalog, type: type, unit: type.unit)
        guard !maker.hasSummaries else { return nil }
        self.seriesIDs = seriesIDs
        samples = try spool.samples(of: type.type)
    }

    func readings(touching span: ClosedRange<Double>) throws -> Readings {
        held.samples.removeAll { $0.end < span.lowerBound }
        while let start = samples.nextStart, start <= span.upperBound,
            let sample = try samples.next()
        {
            let reading = maker.reading(
                start: start, duration: sample.end - start, value: sample.value,
                series: seriesIDs[Int(sample.series)])
            if let reading { held.samples.append(reading) }
        }
        return held
    }
}
