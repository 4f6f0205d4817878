import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Makes samples out of rows and what they point to.
extension Snapshot {
    /// The sample with the members that the reader may see. A correlation with none of those is nothing.
    func visibleSample(from row: Row, of type: StoredType) throws -> Sample? {
        var sample = try sample(from: row, of: type)
        if type.type.kind == .correlation {
            sample.members = try memberRows(of: sample.detail).map {
                try self.sample(from: $0.row, of: $0.type)
            }
            sample.detail.members = sample.members.map(SampleReference.init)
            return sample.members.isEmpty ? nil : sample
        }
        if var workout = sample.workout {
            sample.detail.members = try sample.detail.members.filter { try mayRead($0.type) }
            if try !(allows(.readRoutes) || owns(row, of: type)) {
                workout.dropRoute()
            } else if workout.routePointCount == 0,
                case let holder = try routeHolder(for: row, of: type),
                holder.key != row.key
            {
                workout.routePointCount =
                    Workout(json: try detailJSON(of: holder)["workout"]).routePointCount
            }
            sample.content = .workout(workout)
        }
        return sample
    }

    func sample(from row: Row, of type: StoredType) throws -> Sample {
        let stored = try catalog.series(of: type).series(row.series)
        let series = stored.series
        let detail = try detailJSON(of: row)
        let content: Sample.Content =
            switch type.type.kind {
            case .quantity: .quantity(Quantity(row.value, stored.unit ?? "count"))
            case .category:
                .category(
                    type.type.categoryValue(Int(exactly: row.value) ?? 0, label: series.label))
            case .correlation: .correlation
            case .workout: .workout(Workout(json: detail["workout"]))
            }
        var sample = Sample(
            id: row.uuid(of: type.type), type: type.type, content: content,
            start: Date(seconds: row.start),
            end: Date(seconds: row.end),
            source: series.source, device: series.device, metadata: try metadata(of: row),
            created: row.createdMoment.map(Date.init(seconds:)))
        if row.detail != 0 { sample.detail = SampleDetail(json: detail) }
        sample.detail.isSummary = series.isSummary
        return sample
    }

    func metadata(of row: Row) throws -> Metadata {
        guard row.metadata != 0 else { return [:] }
        if let known = metadataByID[row.metadata] { return known }
        let metadata =
            try connection.first("SELECT json FROM metadata WHERE id = \(row.metadata)") {
                Metadata(json: try $0.json(0))
            } ?? [:]
        if metadataByID.count > 10_000 { metadataByID = [:] }
        metadataByID[row.metadata] = metadata
        return metadata
    }

    func detailJSON(of row: Row) throws -> JSON {
        row.detail == 0
            ? .null
            : try connection.first("SELECT json FROM detail WHERE id = \(row.detail)") {
                try $0.json(0)
            } ?? .null
    }

    func encodedRoute(of row: Row) throws -> [UInt8]? {
        try connection.first(
            "SELECT route FROM detail WHERE id = \(row.detail) AND route IS NOT NULL"
        ) { $0.bytes(0) }
    }

    func hasRoute(_ row: Row) throws -> Bool {
        try row.detail != 0
            && connection.exists(
                "SELECT 1 FROM detail WHERE id = \(row.detail) AND length(route) > 0")
    }

    /// A workout with no route of its own borrows that of a file which recorded the same workout.
    func routeHolder(for row: Row, of type: StoredType) throws -> Row {
        guard try catalog.series(of: type).all.contains(where: { $0.series.origin != .export }),
            try !hasRoute(row)
        else { return row }
        let duplicates = try rows(
            of: type, touching: row.start...row.end,
            where: "state = \(Row.State.duplicate.rawValue)")
        return try duplicates.first {
            try $0.isMostlyWithin(row) && hasRoute($0) && maySee($0, of: type)
        } ?? row
    }

    /// The sample that took another's place by a higher sync version, which takes its place among members too.
    private func successor(of id: UUID) throws -> Row? {
        guard let (type, old) = try locate(id), old.state == .replaced,
            let name = try metadata(of: old)[MetadataKey.syncIdentifier]
        else { return nil }
        let owner = try catalog.series(of: type).series(old.series).series.client ?? ""
        let key = try connection.first(
            "SELECT start, tag FROM sync WHERE client = \(owner) AND type = \(type.id) AND identifier = \(name.description)"
        ) {
            Row.Key(start: $0.real(0), tag: $0.integer(1))
        }
        return try key.flatMap { try row(of: type, at: $0) }.flatMap {
            try $0.state == .live && maySee($0, of: type) ? $0 : nil
        }
    }

    /// The live rows behind a correlation's or a workout's members, as far as the reader may see them.
    func memberRows(of detail: SampleDetail) throws -> [(type: StoredType, row: Row)] {
        try detail.members.compactMap { member in
            guard let type = try stored(member.type) else { return nil }
            let candidates = try rows(of: type, startingAt: member.start.seconds).filter {
                try $0.state == .live && maySee($0, of: type)
            }
            let named =
                try candidates.first { $0.uuid(of: type.type) == member.id }
                ?? member.id.flatMap(successor)
            // A member that came through a file has another UUID than the one its correlation remembers.
            let imported = try candidates.filter {
                try catalog.series(of: type).series($0.series).series.origin != .saved
            }
            return (named ?? imported.first { $0.value == member.value }).map { (type, $0) }
        }
    }
}
