import Foundation
import HealthCore
import ImportSupport
import Wording

/// Warns of what an import kept and the person should look at, whatever its format.
struct ImportDoubts {
    /// A clock that is wrong by less than this is not worth a word.
    private static let furthestAhead = 365 * Seconds.perDay

    private let snapshot: Snapshot
    private let file: String

    init(_ snapshot: Snapshot, file: String) {
        self.snapshot = snapshot
        self.file = file
    }

    func all(_ spool: Spool, _ findings: FileFindings) throws -> [String] {
        let extremes = Array(zip(spool.series, spool.extremes))
        var doubts = try farOffDate(among: extremes.compactMap(\.1)).map { [$0] } ?? []
        for case (let series, let extremes?) in extremes {
            doubts += try implausibleValues(of: series, extremes)
        }
        doubts += try passedOver(among: findings.cutTotals)
        if try snapshot.limit() == nil {
            doubts += try [otherZone(findings), readBeforeInOtherZone(findings)].compactMap(\.self)
        }
        return doubts.map { "\(file): \($0)" }
    }

    private func otherZone(_ findings: FileFindings) throws -> String? {
        let own = try snapshot.lookups.calendar().timeZone
        guard let zone = findings.zone,
            zone.secondsFromGMT(for: snapshot.now) != own.secondsFromGMT(for: snapshot.now)
        else { return nil }
        return """
            its days are those of \(zone.name), and the store's those of \(own.name), so some \
            totals will differ from the maker's. `genki config timezone ZONE` changes the store's
            """
    }

    /// The same night at two moments would be two nights.
    private func readBeforeInOtherZone(_ findings: FileFindings) throws -> String? {
        guard let zone = findings.zoneOfLocalTimes else { return nil }
        let select: SQL = """
            SELECT number, zone FROM import WHERE NOT undone AND zone != \(zone.name)
                AND (instr(format, \(findings.format)) OR instr(\(findings.format), format))
            """
        return try snapshot.connection.first(select) { row in
            """
            import \(row.integer(0)) read this maker's local times in \(row.text(1)), and this one \
            in \(zone.name). Nights and weights that are in both count twice, unless you undo one
            """
        }
    }

    private func farOffDate(among extremes: [SeriesExtremes]) throws -> String? {
        let latest = min(snapshot.now + Self.furthestAhead, Date.plausibleRange.upperBound)
        let starts = extremes.flatMap { [$0.firstStart, $0.lastStart] }.map(Date.init(seconds:))
        guard let date = starts.first(where: { $0 < Date.plausibleRange.lowerBound || $0 > latest })
        else { return nil }
        return """
            it has a sample dated \(try day(of: date)), which was kept. If the clock was wrong or \
            the phone uses another calendar, undo this import
            """
    }

    private func implausibleValues(of series: Series, _ extremes: SeriesExtremes) throws -> [String]
    {
        guard let unit = series.unit else { return [] }
        for sample in [extremes.highest, extremes.lowest] {
            let quantity = Quantity(sample.value, unit)
            guard !series.type.isPlausible(quantity, over: sample.duration) else { continue }
            return [
                """
                its \(series.type.title.lowercasingFirst) of \(unit.text(sample.value)) on \
                \(try day(of: Date(seconds: sample.start))) is far outside what a body can do. It \
                was kept; delete it if it is a mistake
                """
            ]
        }
        return []
    }

    /// One remark is enough, since they all have one cause.
    private func passedOver(among totals: [CutTotal]) throws -> [String] {
        guard let total = try totals.first(where: hasLargerRival) else { return [] }
        return [
            """
            its first total of \(total.type.title.lowercasingFirst), on \
            \(try day(of: total.start)), may lack a part of its period, so it does not lower an \
            earlier one. \(total.advice)
            """
        ]
    }

    /// Only the sender's own earlier totals are looked at, so that the reply tells of no others.
    private func hasLargerRival(_ cut: CutTotal) throws -> Bool {
        guard let type = try snapshot.storedType(cut.type) else { return false }
        let table = try snapshot.lookups.series(of: type)
        return try snapshot.rows(of: type, startingAt: cut.start.seconds).contains { row in
            let series = try table.withID(row.seriesID).series
            guard row.isLive, series.isSummary, series.delivery.sender == snapshot.client,
                let unit = series.unit, let value = try? cut.total.value(in: unit)
            else { return false }
            return row.value > value * (1 + SampleMatcher.tolerance)
        }
    }

    private func day(of date: Date) throws -> Day { try snapshot.calendar().day(of: date) }
}
