import GenkiStore

extension HealthApp {
    func save(_ objects: [HKObject]) async throws {
        try Self.requireNotEmpty(objects)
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
        try Self.requireNotEmpty(samples)
        try await write { transaction in
            try transaction.save(samples.map { try self.sample(toSave: $0, in: transaction) })
        }
    }

    /// The workout's statistics take the samples in, and its totals stay as they were.
    func add(_ samples: [HKSample], to workout: HKWorkout) async throws {
        try Self.requireNotEmpty(samples)
        guard samples.allSatisfy({ $0 is HKQuantitySample || $0 is HKCategorySample }) else {
            throw HKError(
                .errorInvalidArgument,
                "Only quantity and category samples can be added to a workout.")
        }
        try await write { transaction in
            var toSave = try samples.map { try self.sample(toSave: $0, in: transaction) }
            for index in toSave.indices {
                // HealthKit drops the device of a sample that it saves this way.
                toSave[index].device = self.device
            }
            try transaction.save(toSave)
            let saved = try Set(samples).compactMap { try transaction.sample($0.uuid) }
            try Self.attach(saved, toWorkout: workout.uuid, in: transaction)
        }
    }

    /// Makes samples members of a workout, and works out its statistics of their types again.
    private static func attach(_ added: [Sample], toWorkout id: UUID, in transaction: Transaction)
        throws
    {
        let types = Set(added.map(\.type))
        var earlier: Set<Sample> = []
        for type in types {
            earlier.formUnion(
                try transaction.samples(of: type, matching: SampleFilter(.workout(id))))
        }
        try transaction.reviseWorkout(id) { workout, members, _ in
            members += added.filter { !earlier.contains($0) }.map(SampleReference.init)
            workout.statistics.removeAll { types.contains($0.type) }
            workout.statistics += [Workout.Figures](of: Array(earlier.union(added)))
        }
    }

    func delete(_ objects: [HKObject]) async throws {
        try Self.requireNotEmpty(objects)
        try await write { transaction in
            for case let sample as HKSample in objects {
                try self.requireWritable(sample.sampleType, in: transaction)
            }
            try transaction.delete(objects.map(\.uuid))
        }
    }

    func deleteObjects(of type: HKObjectType, matching condition: PredicateCondition) async throws
        -> Int
    {
        guard let type = type as? HKSampleType else {
            throw HKError(.errorInvalidArgument, "\(type) has no samples.")
        }
        return try await write { transaction in
            try self.requireWritable(type, in: transaction)
            let filter = try condition.filter(for: type.stored, in: transaction)
            return try transaction.deleteSamples(of: type.stored, matching: filter)
        }
    }

    private func sample(toSave object: HKObject, in snapshot: Snapshot) throws -> Sample {
        var sample = object.stored
        if let type = (object as? HKSample)?.sampleType { try requireWritable(type, in: snapshot) }
        sample.device = sample.device ?? device
        sample.members = try sample.members.map {
            try self.sample(toSave: HKSample.wrapping($0), in: snapshot)
        }
        return sample
    }

    private func requireWritable(_ type: HKSampleType, in snapshot: Snapshot) throws {
        if let host = type.embeddedSeries?.host {
            throw HKError(
                .errorInvalidArgument,
                "\(type) is saved and deleted only as a part of \(host.identifier).")
        }
        try requireSharing(type, in: snapshot)
    }

    private static func requireNotEmpty(_ objects: [HKObject]) throws {
        if objects.isEmpty { throw HKError(.errorInvalidArgument, "The list of objects is empty.") }
    }
}
