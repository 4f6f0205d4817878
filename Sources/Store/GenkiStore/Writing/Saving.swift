import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

extension HealthStore {
    /// Saves samples, all or none.
    ///
    /// ```swift
    /// try await store.save([Sample(.stepCount, 800, from: start, to: end)])
    /// ```
    ///
    /// Saving a sample again changes nothing. Of samples that share a ``/HealthCore/MetadataKey/syncIdentifier``,
    /// a higher version replaces the stored one and any other is ignored, so a retry is harmless.
    /// - Throws: ``/HealthCore/HealthError`` with the reason where a sample is not valid or may not be written.
    public func save(_ samples: [Sample]) async throws { try await write { try $0.save(samples) } }

    /// Saves one sample.
    public func save(_ sample: Sample) async throws { try await save([sample]) }

    /// Deletes samples, all or none. They stay deleted when a later import has them.
    ///
    /// A client can delete only what it saved. Deleting a correlation deletes its members.
    /// - Throws: ``/HealthCore/HealthError`` with the code `notFound` where an id names nothing that may be deleted.
    public func delete(_ ids: [UUID]) async throws { try await write { try $0.delete(ids) } }

    /// Deletes the samples of a type that match a filter, and says how many they were.
    @discardableResult
    public func deleteSamples(of type: SampleType, matching filter: SampleFilter) async throws
        -> Int
    {
        try await write { try $0.deleteSamples(of: type, matching: filter) }
    }
}

extension Transaction {
    package func save(_ samples: [Sample]) throws {
        for sample in samples { try sample.validate() }
        for sample in samples { try insert(sample) }
    }

    private func insert(_ sample: Sample) throws {
        try requireWriting(sample.type)
        var series = Series(of: sample, origin: .saved)
        series.client = client
        if let client { series.source = Source(client, version: sample.source.version) }
        let (type, stored) = try catalog.register(series)
        guard let key = SampleKey(sample.id),
            key == SampleKey(type: sample.type, start: sample.start, tag: key.tag)
        else {
            throw HealthError(
                .invalid,
                "\(sample.id.text) is not the UUID of a \(sample.type.name) sample that starts then."
            )
        }
        let place = Row.Key(start: sample.start.seconds, tag: Int(key.tag))
        guard try row(of: type, at: place) == nil,
            try claimSyncIdentifier(
                of: sample, in: type, at: place, client: client, winsTies: { _ in false })
        else { return }
        for member in sample.members { try insert(member) }
        var row = try makeRow(of: sample, series: stored, tag: place.tag)
        row.created = (sample.created ?? now).seconds - row.end
        try writer(for: type).put(row)
    }

    /// A row for a sample, with its metadata and detail already stored.
    func makeRow(of sample: Sample, series: StoredSeries, tag: Int, encodedRoute: [UInt8]? = nil)
        throws -> Row
    {
        var row = Row(
            start: sample.start.seconds, tag: tag,
            duration: sample.end.seconds - sample.start.seconds,
            value: sample.storedValue,
            created: (sample.created?.seconds ?? .nan) - sample.end.seconds,
            series: series.id)
        if !sample.metadata.isEmpty {
            row.metadata = try intern(metadata: Array(sample.metadata.json.text.utf8))
        }
        if let detail = sample.detail.json(workout: sample.workout) {
            row.detail = try insert(
                detail: detail.text,
                route: sample.route.isEmpty ? encodedRoute : RouteCoding.encode(sample.route))
        }
        return row
    }

    /// Makes a sample the holder of its sync identifier and retires the former one, unless that has a better claim.
    func claimSyncIdentifier(
        of sample: Sample, in type: StoredType, at key: Row.Key, client: String?,
        winsTies: (Row.Key) -> Bool
    ) throws -> Bool {
        guard let name = sample.metadata[MetadataKey.syncIdentifier]?.description,
            let version = sample.metadata[MetadataKey.syncVersion]?.number
        else { return true }
        let owner = client ?? ""
        let holder = try connection.first(
            "SELECT version, start, tag FROM sync WHERE client = \(owner) AND type = \(type.id) AND identifier = \(name)"
        ) {
            (version: $0.real(0), key: Row.Key(start: $0.real(1), tag: $0.integer(2)))
        }
        if let holder, holder.key != key, let old = try row(of: type, at: holder.key),
            old.state != .undone
        {
            guard version > holder.version || (version == holder.version && winsTies(holder.key))
            else { return false }
            if !old.state.isFinal { try retire(old, of: type, as: .replaced) }
        }
        try connection.execute(
            "REPLACE INTO sync VALUES (\(owner), \(type.id), \(name), \(version), \(key.start), \(key.tag))"
        )
        return true
    }

    package func delete(_ ids: [UUID]) throws {
        let targets = try Set(ids).map { id in
            guard let found = try locate(id), found.row.state == .live,
                try owns(found.row, of: found.type)
            else {
                throw HealthError(
                    .notFound,
                    "There is no sample \(id.text)\(client == nil ? "" : " that this client saved")."
                )
            }
            try requireWriting(found.type.type)
            return found
        }
        for (type, row) in targets { try deleteIfLive(row.key, of: type) }
    }

    package func deleteSamples(of type: SampleType, matching filter: SampleFilter) throws -> Int {
        try requireWriting(type)
        guard let stored = try stored(type) else { return 0 }
        var keys: [Row.Key] = []
        try forEachRow(of: stored, matching: filter) { row in
            if try owns(row, of: stored) { keys.append(row.key) }
            return true
        }
        for key in keys { try deleteIfLive(key, of: stored) }
        return keys.count
    }

    private func deleteIfLive(_ key: Row.Key, of type: StoredType) throws {
        if let row = try row(of: type, at: key), row.state == .live {
            try retire(row, of: type, as: .deleted)
        }
    }

    private func retire(_ row: Row, of type: StoredType, as state: Row.State) throws {
        // A correlation is nothing but its members, and an activity file's distance is only its workout's.
        if try type.type.kind == .correlation
            || catalog.series(of: type).series(row.series).series.origin.isActivityFile
        {
            for member in try memberRows(of: SampleDetail(json: detailJSON(of: row)))
            where try owns(member.row, of: member.type) {
                try writer(for: member.type).mark(member.row, as: state)
            }
        }
        // A deleted route should not linger in the file.
        if state == .deleted {
            try connection.execute("UPDATE detail SET route = NULL WHERE id = \(row.detail)")
        }
        try writer(for: type).mark(row, as: state)
    }

    /// Changes a saved workout's facts, samples or route, as HealthKit allows after the fact.
    package func reviseWorkout(
        _ id: UUID,
        _ revise: (inout Workout, _ members: inout [SampleReference], inout [RoutePoint]) throws ->
            Void
    ) throws {
        try requireWriting(.workout)
        guard let (type, row) = try locate(id), row.state == .live, try owns(row, of: type),
            case var sample = try sample(from: row, of: type), var workout = sample.workout
        else {
            throw HealthError(.notFound, "There is no saved workout \(id.text).")
        }
        sample.route = try encodedRoute(of: row).map { RouteCoding.decode($0) } ?? []
        var revised = sample
        try revise(&workout, &revised.detail.members, &revised.route)
        workout.routePointCount = revised.route.count
        revised.content = .workout(workout)
        guard revised != sample else { return }
        try revised.validate()
        var next = row
        next.detail = try insert(
            detail: (revised.detail.json(workout: workout) ?? .null).text,
            route: revised.route.isEmpty ? nil : RouteCoding.encode(revised.route))
        next.generation += 1
        try connection.execute("UPDATE detail SET route = NULL WHERE id = \(row.detail)")
        try writer(for: type).put(next, replacing: row)
    }
}
