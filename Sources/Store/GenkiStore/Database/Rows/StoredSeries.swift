import HealthCore
import ImportSupport

/// A row of the table `series`: the source, device and unit that many samples share.
final class StoredSeries {
    let id: Int
    let series: Series
    let unit: HealthUnit?
    /// To the type's unit; nil where the series has a unit that does not convert.
    let conversion: UnitConversion?

    init(id: Int, series: Series, of type: StoredType) {
        self.id = id
        self.series = series
        unit = series.unit
        conversion = type.conversion(from: unit)
    }
}

/// The series of one type.
final class SeriesTable {
    private(set) var all: [StoredSeries] = []
    private var byID: [Int: StoredSeries] = [:]
    private var byContent: [Series: StoredSeries] = [:]

    var hasSummaries: Bool { all.contains { $0.series.isSummary } }
    var includesRides: Bool { all.contains { $0.series.delivery.includesRides } }

    func add(_ stored: StoredSeries) {
        all.append(stored)
        byID[stored.id] = stored
        byContent[stored.series] = stored
    }

    func find(_ series: Series) -> StoredSeries? {
        byContent[series]
    }

    func withID(_ id: Int) throws -> StoredSeries {
        guard let stored = byID[id] else {
            throw HealthError(
                .storage, "The store is damaged: a sample has no source.", remedy: .checkStore)
        }
        return stored
    }

    /// The ids of the series that pass a test, as a list for `IN`.
    func ids(where test: (Series) -> Bool) -> SQL {
        SQL(ids: all.filter { test($0.series) }.map(\.id))
    }
}

extension StoredType {
    /// How a series' values become the type's unit; nil where they cannot.
    func conversion(from seriesUnit: HealthUnit?) -> UnitConversion? {
        guard let seriesUnit, let unit else { return .identity }
        return seriesUnit.conversion(to: unit)
    }
}
