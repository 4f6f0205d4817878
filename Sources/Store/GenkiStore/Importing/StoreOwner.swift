import Foundation
import HealthCore
import ImportSupport

/// Tells by its devices whether an export may be another person's than the store's.
struct StoreOwner {
    private let seemsToBeAnother: Bool

    /// Call before the export is merged.
    init(_ snapshot: Snapshot, beside export: Spool) throws {
        var known: [Series] = []
        var hasSameDays = false
        let starts = export.starts
        for type in try snapshot.storedTypes() {
            // What was typed in or summed up by a phone's app tells nothing of devices.
            let telling = try snapshot.lookups.series(of: type).all.filter {
                $0.series.origin == .export || $0.series.isFromAppleDevice
            }
            guard let starts, !telling.isEmpty else { continue }
            known += telling.map(\.series)
            if !hasSameDays {
                hasSameDays = try snapshot.hasRows(of: type, from: telling, onDaysOf: starts)
            }
        }
        seemsToBeAnother = hasSameDays && !Self.shareDevice(known, export.series)
    }

    func warning(about file: String, importNumber: Int) -> String? {
        guard seemsToBeAnother else { return nil }
        return """
            \(file) may be another person's: this store has data for the same days, and they share \
            no device and no record. If so, undo import \(importNumber) \
            (genki imports --undo \(importNumber)) and give it a store of its own
            """
    }

    /// Everyone has "Health" and "Clock", so apps count only where there is no device.
    private static func shareDevice(_ left: [Series], _ right: [Series]) -> Bool {
        let bothHaveDevices = [left, right].allSatisfy { $0.contains { $0.isFromAppleDevice } }
        func recorders(in series: [Series]) -> Set<Recorder> {
            Set(series.filter { $0.isFromAppleDevice || !bothHaveDevices }.map(Recorder.init))
        }
        let others = recorders(in: right)
        return recorders(in: left).contains { others.contains(where: $0.mayBeSame) }
    }
}

private struct Recorder: Hashable {
    let name: String
    let hardware: String?

    init(_ series: Series) {
        name = series.source.name
        hardware = series.device?.hardware
    }

    /// Many phones are just called "iPhone".
    func mayBeSame(as other: Recorder) -> Bool {
        name == other.name
            && (hardware == other.hardware || hardware == nil || other.hardware == nil)
    }
}

extension Series {
    fileprivate var isFromAppleDevice: Bool {
        !isSummary && SourceKind(name: source.name, models: [device?.model ?? ""]) != .app
    }
}

extension Snapshot {
    fileprivate func hasRows(
        of type: StoredType, from series: [StoredSeries], onDaysOf starts: ClosedRange<Double>
    ) throws -> Bool {
        let calendar = try lookups.calendar()
        let first = calendar.day(of: Date(seconds: starts.lowerBound))
        let last = calendar.day(of: Date(seconds: starts.upperBound))
        let days = calendar.span(of: first...max(first, last))
        let condition: SQL = """
            start < \(days.upperBound.seconds) AND \(SampleRow.isLive)
            AND series IN \(SQL(ids: series.map(\.id)))
            """
        return try !rows(
            of: type, where: condition, after: .before(days.lowerBound.seconds), limit: 1
        ).isEmpty
    }
}
