import GenkiStore

extension HealthApp {
    func dateOfBirth() throws -> Day {
        guard let day = try text(of: .dateOfBirth).flatMap({ Day($0) }) else {
            throw HKError(.errorNoData, "There is no date of birth.")
        }
        return day
    }

    /// The store lists a characteristic's values in the order of HealthKit's numbers, from 1.
    func value<Value: RawRepresentable<Int>>(of characteristic: Characteristic) throws -> Value? {
        try text(of: characteristic).flatMap(characteristic.knownValues.firstIndex).flatMap {
            Value(rawValue: $0 + 1)
        }
    }

    func preferredUnits(for types: Set<HKQuantityType>) async throws -> [HKQuantityType: HKUnit] {
        try await read { snapshot in
            try types.reduce(into: [:]) { units, type in
                try self.requireAsked(about: type, in: snapshot)
                let isGranted =
                    try snapshot.allows(type.readPermission)
                    || snapshot.allows(type.writePermission)
                units[type] = try
                    (isGranted
                    ? snapshot.preferredUnit(for: type.stored) : type.stored.customaryUnit).map {
                        HKUnit($0)
                    }
            }
        }
    }

    private func text(of characteristic: Characteristic) throws -> String? {
        try phone.requireUnlocked()
        return try readAndWait { snapshot in
            try self.requireAsked(
                about: HKCharacteristicType(identifier: characteristic.identifier), in: snapshot)
            return try snapshot.characteristics()[characteristic]
        }
    }
}
