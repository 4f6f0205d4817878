import Foundation
import HealthCore
import Wording

extension HealthStore {
    /// The person's characteristics that are set and that the reader may see.
    public func characteristics() async throws -> [Characteristic: String] {
        try await read { try $0.characteristics() }
    }

    /// The characteristics now, and again whenever they change.
    public func liveCharacteristics() -> Live<[Characteristic: String]> {
        live { try $0.characteristics() }
    }

    /// Sets a characteristic, or clears it with nil. As in HealthKit, only the person can.
    public func set(_ characteristic: Characteristic, to value: String?) async throws {
        try await write { try $0.set(characteristic, to: value) }
    }
}

extension Snapshot {
    package func characteristics() throws -> [Characteristic: String] {
        var values: [Characteristic: String] = [:]
        for version in try currentValues(ofKind: DatedValue.Kind.characteristic) {
            let characteristic = Characteristic(name: version.key)
            guard !version.value.isEmpty, try allows(.read(characteristic: characteristic)) else {
                continue
            }
            values[characteristic] = version.value
        }
        return values
    }

    /// The version that holds, whether or not the reader may see it.
    func currentValue(of characteristic: Characteristic) throws -> DatedValue? {
        try currentValue(ofKind: DatedValue.Kind.characteristic, key: characteristic.name)
    }
}

extension Transaction {
    package func set(_ characteristic: Characteristic, to value: String?) throws {
        try requireOwner("set characteristics")
        if let value { try characteristic.requireValid(value) }
        // The new version must win, even over one that is dated in the future.
        var date = now.seconds
        if let latest = try currentValue(of: characteristic) { date = max(date, latest.date + 1) }
        try add(DatedValue(characteristic, value: value ?? "", date: date))
    }
}

extension Characteristic {
    fileprivate func requireValid(_ value: String) throws {
        let expected: String
        if self == .dateOfBirth {
            if Day(value) != nil { return }
            expected = "a date like 1990-01-31"
        } else {
            if knownValues.contains(value) { return }
            expected = "one of \(knownValues.joined(separator: ", "))"
        }
        throw HealthError(.invalid, "\(name.spelledOut) must be \(expected), not “\(value)”.")
    }
}

extension DatedValue {
    init(_ characteristic: Characteristic, value: String, date: Double) {
        self.init(kind: Kind.characteristic, key: characteristic.name, date: date, value: value)
    }
}
