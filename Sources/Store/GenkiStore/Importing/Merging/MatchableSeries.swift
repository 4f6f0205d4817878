import HealthCore
import ImportSupport

/// What matching needs to know of a series, as plain numbers that are cheap for every sample.
struct MatchableSeries {
    /// Identical samples count up from one tag, so tags this close are of one value.
    static let identicalSampleTagRange = 1 << 24
    /// No sample is of this family, so a blank row never matches by value.
    private static let blankFamily = -1

    let id: Int
    let origin: Series.Origin
    let isSummary: Bool
    /// Zero for samples. Summaries differ in it by their sender, and by whether they may be cut.
    let summaryKind: Int
    /// Whether a summary that does not say when it was made is stamped on arrival.
    let needsStamp: Bool
    /// Whether a token sent it that may not change what others wrote.
    let isLimited: Bool
    /// See `Series.trust`.
    let trust: Int
    /// Stands for the token that sent it; zero where none is known.
    let senderHash: Int
    /// Whether its rows stand for another store's samples, and have no values.
    let isBlank: Bool
    /// To the type's unit, or the identity where the series' unit does not convert.
    let conversion: UnitConversion
    /// Stands for the source's name.
    let sourceHash: Int
    /// See `SampleMatcher.Candidate.family`.
    let family: Int
    /// See `SampleMatcher.Candidate.notation`.
    let notation: Int

    init(_ stored: StoredSeries) {
        let series = stored.series
        id = stored.id
        origin = series.origin
        isSummary = series.isSummary
        conversion = stored.conversion ?? .identity
        isLimited = series.delivery.limit != nil
        trust = series.trust
        senderHash = (series.client ?? series.delivery.sender).map(Self.hash) ?? 0
        isBlank = series.delivery.isBlank
        sourceHash = Self.hash(series.source.name)

        let foreignUnitHash = stored.conversion == nil ? Self.hash(series.label ?? "") : 0
        summaryKind = isSummary ? Self.kind(ofSummaries: series.delivery) : 0
        family = isBlank ? Self.blankFamily : 2 &* foreignUnitHash &+ summaryKind
        needsStamp =
            isSummary && series.origin == .phone
            && (series.delivery.sender != nil || series.type.aggregation != .cumulative)
            && series.type.kind == .quantity

        if stored.unit == nil {
            // The numbers of category values and activities are always exact.
            notation = 0
        } else {
            notation = Self.hash("\(conversion.scale) \(conversion.shift) \(origin == .phone)")
        }
    }

    /// - Parameter index: Matters only where lists of candidates are paired.
    func candidate(for sample: PackedSample, at index: Int = 0) -> SampleMatcher.Candidate {
        SampleMatcher.Candidate(
            index: index, family: family, source: sourceHash, duration: sample.duration,
            value: conversion(sample.value), notation: notation, order: index)
    }

    func candidate(for row: SampleRow, at index: Int = 0) -> SampleMatcher.Candidate {
        SampleMatcher.Candidate(
            index: index, family: family, source: sourceHash, duration: row.duration,
            value: conversion(row.value), notation: notation, order: row.tag)
    }

    /// The tag of a sample's row. It follows from the sample alone, so all stores give it one UUID.
    func derivedTag(for sample: PackedSample, externalID: ExternalID? = nil) -> Int {
        let tag = SampleKey.derivedTag(
            start: sample.start, duration: sample.duration, value: conversion(sample.value),
            summaryKind: summaryKind ^ (externalID.map { Self.shortened($0.stableHash) } ?? 0))
        return Int(tag)
    }

    /// Each sender's word is a row of its own, or one would lose what another takes back.
    private static func kind(ofSummaries delivery: Delivery) -> Int {
        guard delivery.sender != nil || delivery.mayBeCut else { return 1 }
        if delivery.isHealthTotal { return hash("Health \(delivery.sender ?? "")") | 1 }
        return hash("\(delivery.mayBeCut) \(delivery.sender ?? "")") | 1
    }

    private static func hash(_ text: String) -> Int { shortened(StableHash.of(text.utf8)) }

    /// A byte short of 64 bits, so that it fits an `Int` also when doubled.
    private static func shortened(_ hash: UInt64) -> Int { Int(hash >> UInt8.bitWidth) }
}

/// The `MatchableSeries` of a type's stored rows, each made when it is first needed.
struct MatchableSeriesCache {
    private let table: SeriesTable
    /// An array, since a dictionary would hash for every row.
    private var byID: [MatchableSeries?] = []

    init(_ table: SeriesTable) {
        self.table = table
    }

    mutating func series(of row: SampleRow) throws -> MatchableSeries {
        let id = row.seriesID
        if byID.indices.contains(id), let series = byID[id] { return series }
        let series = MatchableSeries(try table.withID(id))
        if id >= byID.count { byID += repeatElement(nil, count: id + 1 - byID.count) }
        byID[id] = series
        return series
    }
}
