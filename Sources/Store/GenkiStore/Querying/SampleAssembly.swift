import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Makes samples out of rows and what they point to.
extension Snapshot {
    /// A row's sample as the reader may see it. A correlation with no visible member is nothing.
    func visibleSample(from row: SampleRow, of type: StoredType) throws -> Sample? {
        var sample = try sample(from: row, of: type)
        if type.sampleType.kind == .correlation {
            let members = try memberRows(sample.detail.members)
            guard !members.isEmpty else { return nil }
            sample.members = try members.map { try self.sample(from: $0.row, of: $0.type) }
            sample.detail.members = sample.members.map(SampleReference.init)
        } else if let workout = sample.workout {
            sample.detail.members = try sample.detail.members.filter { try mayRead($0.type) }
            sample.content = .workout(try withVisibleRoute(workout, row: row, of: type))
        }
        return sample
    }

    /// A row's sample as it is stored, whoever the reader is, without its members and route.
    func sample(from row: SampleRow, of type: StoredType) throws -> Sample {
        let stored = try lookups.series(of: type).withID(row.seriesID)
        let detail = try detailJSON(withID: row.detailID)
        var sample = Sample(
            id: row.uuid(in: type),
            type: type.sampleType,
            content: Sample.Content(row, of: type.sampleType, in: stored, detail: detail),
            start: Date(seconds: row.start),
            end: Date(seconds: row.end),
            source: stored.series.source,
            device: stored.series.device,
            metadata: try metadata(of: row),
            created: row.created.map(Date.init(seconds:)))
        if row.hasDetail { sample.detail = SampleDetail(json: detail) }
        sample.detail.externalID = try externalID(at: row.key, of: type)
        sample.detail.isSummary = stored.series.isSummary
        sample.detail.delivery = stored.series.delivery
        return sample
    }

    /// The workout with the route that the reader would get: none, its own or a borrowed one.
    private func withVisibleRoute(_ workout: Workout, row: SampleRow, of type: StoredType) throws
        -> Workout
    {
        var workout = workout
        if try !maySeeRoute(of: row, in: type) {
            workout.dropRoute()
        } else if workout.routePointCount == 0,
            let lender = try duplicateLendingRoute(to: row, of: type)
        {
            let detail = try detailJSON(withID: lender.detailID)
            workout.routePointCount = Workout(json: detail["workout"]).routePointCount
        }
        return workout
    }
}

extension Sample.Content {
    fileprivate init(_ row: SampleRow, of type: SampleType, in stored: StoredSeries, detail: JSON) {
        switch type.kind {
        case .quantity:
            self = .quantity(Quantity(row.value, stored.unit ?? "count"))
        case .category:
            let number = Int(exactly: row.value) ?? 0
            self = .category(type.categoryValue(number, label: stored.series.label))
        case .correlation:
            self = .correlation
        case .workout:
            self = .workout(Workout(json: detail["workout"]))
        case .record:
            self = .record(HealthRecord(json: detail["record"], of: type))
        }
    }
}
