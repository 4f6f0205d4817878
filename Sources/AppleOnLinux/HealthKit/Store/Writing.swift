import GenkiStore

extension HealthApp {
    func save(_ objects: [HKObject]) async throws {
        try Self.requireAny(objects)
        try await write { transaction in
            let samples = try objects.map { try self.sample(toSave: $0, in: transaction) }
            if let saved = try samples.first(where: { try transaction.sample($0.id) != nil }) {
                throw HKError(
                    .errorInvalidArgument, "The object \(saved.id) has already been saved.")
            }
            try transaction.save(samples)
        }
    }

    func saveIfNew(_ samples: [HKSample]) async throws {
        try Self.requireAny(samples)
        try await write { transaction in
            try transaction.save(samples.map { try self.sample(toSave: $0, in: transaction) })
        }
    }

    /// The workout's statistics take the samples in, and its totals stay as they were.
    func add(_ samples: [HKSample], to workout: HKWorkout) async throws {
        try Self.requireAny(samples)
        guard samples.allSatisfy({ $0 is HKQuantitySample || $0 is HKCategorySample }) else {
            throw HKError(
                .errorInvalidArgument,
                "Only quantity and category samples can be added to a workout.")
        }
        try await write { transaction in
            try transaction.save(
                samples.map { object in
                    var sample = try self.sample(toSave: object, in: transaction)
                    // HealthKit drops the device of a sample that it saves this way.
                    sample.device = self.device
                    return sample
                })
            let added = try Set(samples).compactMap { try transaction.sample($0.uuid) }
            let types = Set(added.map(\.type))
            let earlier = try Set(
                types.flatMap {
                    try transaction.samples(of: $0, matching: SampleFilter(.workout(workout.uuid)))
                })
            try transaction.reviseWorkout(workout.uuid) { workout, members, _ in
                members += added.filter { !earlier.contains($0) }.map(SampleReference.init)
                workout.statistics.removeAll { types.contains($0.type) }
                workout.statistics += [Workout.Figures](of: Array(earlier.union(added)))
            }
        }
    }

    func delete(_ objects: [HKObject]) async throws {
        try Self.requireAny(objects)
        try await write { transaction in
            for case let sample as HKSample in objects {
                try self.requireChanging(sample.sampleType, in: transaction)
            }
            try transaction.delete(objects.map(\.uuid))
        }
    }

    func deleteObjects(of type: HKObjectType, matching condition: Condition) async throws -> Int {
        guard let type = type as? HKSampleType else {
            throw HKError(.errorInvalidArgument, "\(type) has no samples.")
        }
        return try await write { transaction in
            try self.requireChanging(type, in: transaction)
            return try transaction.deleteSamples(
                of: type.stored, matching: condition.filter(for: type.stored, in: transaction))
        }
    }

    private func sample(toSave object: HKObject, in snapshot: Snapshot) throws -> Sample {
        var sample = object.stored
        if let type = (object as? HKSample)?.sampleType { try requireChanging(type, in: snapshot) }
        sample.device = sample.device ?? device
        sample.members = try sample.members.map {
            try self.sample(toSave: HKSample.wrapping($0), in: snapshot)
        }
        return sample
    }

    private func requireChanging(_ type: HKSampleType, in snapshot: Snapshot) throws {
        if let host = type.view?.host {
            throw HKError(
                .errorInvalidArgument,
                "\(type) is saved and deleted only as a part of \(host.identifier).")
        }
        try requireSharing(type, in: snapshot)
    }

    private static func requireAny(_ objects: [HKObject]) throws {
        if objects.isEmpty { throw HKError(.errorInvalidArgument, "The list of objects is empty.") }
    }
}
