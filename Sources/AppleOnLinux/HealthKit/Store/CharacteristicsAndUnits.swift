import GenkiStore

extension HealthApp {
    func dateOfBirth() throws -> Day {
        guard let text = try text(of: .dateOfBirth), let day = Day(text) else {
            throw HKError(.errorNoData, "There is no date of birth.")
        }
        return day
    }

    func value<Value: RawRepresentable<Int>>(of characteristic: Characteristic) throws -> Value? {
        guard let text = try text(of: characteristic),
            let index = characteristic.knownValues.firstIndex(of: text)
        else { return nil }
        // The store lists the values in the order of HealthKit's numbers, which start at 1.
        return Value(rawValue: index + 1)
    }

    func preferredUnits(for types: Set<HKQuantityType>) async throws -> [HKQuantityType: HKUnit] {
        try await read { snapshot in
            var units: [HKQuantityType: HKUnit] = [:]
            for type in types {
                if let unit = try self.preferredUnit(for: type, in: snapshot) {
                    units[type] = HKUnit(unit)
                }
            }
            return units
        }
    }

    /// An app that was refused the type gets the default, which tells it nothing of the person.
    private func preferredUnit(for type: HKQuantityType, in snapshot: Snapshot) throws
        -> HealthUnit?
    {
        try requireAsked(about: type, in: snapshot)
        guard try snapshot.allows(type.readPermission) || snapshot.allows(type.writePermission)
        else { return type.stored.customaryUnit }
        return try snapshot.preferredUnit(for: type.stored)
    }

    private func text(of characteristic: Characteristic) throws -> String? {
        try phone.requireUnlocked()
        let type = HKCharacteristicType(identifier: characteristic.identifier)
        return try readAndWait { snapshot in
            try self.requireAsked(about: type, in: snapshot)
            return try snapshot.characteristics()[characteristic]
        }
    }
}
