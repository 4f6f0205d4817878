import HealthCore
import HealthJSON
import JSONText

/// Makes summaries of rows. A phone sends one for each minute, so it keeps what they share.
struct SummaryMaker {
    private static let figuresLimit = 20_000

    private let seriesTable: SeriesTable
    /// Those of the latest row.
    private var seriesID = SampleRow.noID
    private var delivery = Delivery()
    /// By the JSON of the detail, and in the series' conversion.
    private var figures: [String: [String: Double]] = [:]

    init(of seriesTable: SeriesTable) { self.seriesTable = seriesTable }

    /// - Parameter detail: The JSON of the row's detail, if it has one.
    mutating func summary(
        of reading: Reading, seriesID: Int, creationDelay: Double?, detail: String?,
        conversion: UnitConversion
    ) throws -> Summary {
        if seriesID != self.seriesID {
            self.seriesID = seriesID
            delivery = try seriesTable.withID(seriesID).series.delivery
            figures = [:]
        }
        var summary = Summary(reading)
        summary.delivery = delivery
        if let creationDelay { summary.made = reading.end + creationDelay }
        if let detail { summary.figures = try figures(in: detail, conversion: conversion) }
        return summary
    }

    private mutating func figures(in detail: String, conversion: UnitConversion) throws
        -> [String: Double]
    {
        if let known = figures[detail] { return known }
        let stored = SampleDetail(json: try JSON(parsing: detail.utf8)).figures
        let converted = stored.mapValues { conversion($0) }
        if figures.count == Self.figuresLimit { figures = [:] }
        figures[detail] = converted
        return converted
    }
}
