import HealthCore
import ImportSupport

/// Gives a type's live samples as readings, for one stretch of time after another.
protocol ReadingSource {
    /// May give more than was asked for. No stretch may start before the last one did.
    func readings(touching span: ClosedRange<Double>) throws -> Readings
}

/// Makes readings of a type's samples, all in one unit.
struct ReadingMaker {
    /// What a reading takes from its series.
    private struct SeriesInfo {
        let conversion: UnitConversion
        let placeInRanking: Int32
        let wasUserEntered: Bool
        let isUnmeasured: Bool
        let isSummary: Bool
        let mayGrow: Bool
        let includesRides: Bool
    }

    let hasSummaries: Bool
    /// By the series' id, since a dictionary would hash for every sample. Nil for a series whose
    /// unit does not convert.
    private var infoBySeries: [SeriesInfo?]

    /// - Parameter unit: Nil leaves the values as they are, for a type that is no quantity.
    init(_ lookups: LookupTables, type: StoredType, unit: HealthUnit?) throws {
        let table = try lookups.series(of: type)
        let ranking = try lookups.ranking(for: type)
        hasSummaries = table.hasSummaries
        let highestID = table.all.map(\.id).max() ?? 0
        infoBySeries = Array(repeating: nil, count: highestID + 1)
        for stored in table.all {
            guard let conversion = Self.conversion(of: stored, to: unit) else { continue }
            infoBySeries[stored.id] = SeriesInfo(
                conversion: conversion,
                placeInRanking: ranking.place(of: stored.series.source.name),
                wasUserEntered: stored.series.ranksAsTypedIn,
                isUnmeasured: stored.series.wasUserEntered,
                isSummary: stored.series.isSummary,
                mayGrow: stored.series.delivery.mayGrow,
                includesRides: stored.series.delivery.includesRides)
        }
    }

    /// Nil for a sample whose unit does not convert.
    func reading(start: Double, duration: Double, value: Double, seriesID: Int) -> Reading? {
        guard infoBySeries.indices.contains(seriesID), let info = infoBySeries[seriesID] else {
            return nil
        }
        var reading = Reading(
            start: start, end: start + max(0, duration), value: info.conversion(value),
            source: info.placeInRanking, wasUserEntered: info.wasUserEntered)
        reading.isUnmeasured = info.isUnmeasured
        reading.mayGrow = info.mayGrow
        reading.includesRides = info.includesRides
        return reading
    }

    /// The conversion for a summary's further figures; nil for a series of ordinary samples.
    func summaryConversion(ofSeries seriesID: Int) -> UnitConversion? {
        guard let info = infoBySeries[seriesID], info.isSummary else { return nil }
        return info.conversion
    }

    private static func conversion(of stored: StoredSeries, to unit: HealthUnit?) -> UnitConversion?
    {
        guard let unit else { return .identity }
        return stored.unit?.conversion(to: unit)
    }
}
