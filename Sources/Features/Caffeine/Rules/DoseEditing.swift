import Foundation
import HealthCore

/// One add, edit or removal of a drink.
package struct DoseChange: Equatable, Sendable {
    package var addedID: UUID?
    package var removed: Dose?

    package init(addedID: UUID?, removed: Dose?) {
        self.addedID = addedID
        self.removed = removed
    }
}

/// What taking a change back did.
package struct UndoneChange: Equatable, Sendable {
    package let removed: Dose?
    package let restored: Dose?
}

/// The rules for changing drinks and taking changes back.
extension CaffeineTransaction {
    private static var undoDepth: Int { 20 }

    /// Removes a dose, adds one, or both, as one change that can be undone.
    /// - Returns: The added dose as it was stored.
    func replace(_ oldID: UUID?, with new: Dose?) throws -> Dose? {
        var removed: Dose?
        if let oldID {
            removed = try dose(oldID)
            guard removed != nil else {
                throw HealthError(.notFound, "There is no drink \(oldID.text).", remedy: .listDoses)
            }
            try deleteSample(oldID)
        }
        let added = try new.map(add)
        let changes = try doseChanges() + [DoseChange(addedID: added?.id, removed: removed)]
        try setDoseChanges(changes.suffix(Self.undoDepth))
        return added
    }

    /// Takes back the latest change that still can be.
    func undo() throws -> UndoneChange {
        var changes = try doseChanges()
        while let change = changes.popLast() {
            var added: Dose?
            if let id = change.addedID {
                added = try dose(id)
                let wasDeletedElsewhere = added == nil
                if wasDeletedElsewhere { continue }
                try deleteSample(id)
            }
            let restored = try change.removed.map { try restore($0, updating: &changes) }
            try setDoseChanges(changes)
            return UndoneChange(removed: added, restored: restored)
        }
        throw HealthError(.notFound, "There is nothing to undo.")
    }

    /// A deleted sample never comes back, so earlier changes must now point to its stand-in.
    private func restore(_ dose: Dose, updating changes: inout [DoseChange]) throws -> Dose {
        let standIn = try add(dose)
        for index in changes.indices where changes[index].addedID == dose.id {
            changes[index].addedID = standIn.id
        }
        return standIn
    }

    private func add(_ dose: Dose) throws -> Dose {
        let sample = dose.newSample()
        try save(sample)
        return Dose(id: sample.id, dose.drink, at: dose.date)
    }

    private func dose(_ id: UUID) throws -> Dose? {
        try sample(id).flatMap(Dose.init)
    }
}
