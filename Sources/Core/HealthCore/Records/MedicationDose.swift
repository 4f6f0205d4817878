import Foundation

/// A dose that the person logged, or was reminded of.
package struct MedicationDose: Hashable, Sendable {
    package enum Status: String, Sendable {
        case taken, skipped, snoozed
        /// The person said nothing of it.
        case notLogged

        package var isAnswered: Bool { self == .taken || self == .skipped }
    }

    package var name: String
    package var nickname: String?
    package var status: Status
    /// How many tablets, puffs or the like. Apps give one for a skipped dose too.
    package var amount: Double?
    package var unit: String?
    /// Nil for a dose that was taken as needed.
    package var scheduled: Date?

    package init(name: String, status: Status) {
        self.name = name
        self.status = status
    }
}
