import Caffeine
import Foundation
import HealthCore

/// The file `caffeine.json`. These names are its format.
struct CaffeineState: Codable, Equatable, Sendable {
    var settings = StoredCaffeineSettings(CaffeineSettings())
    var changes: [StoredChange] = []
    /// Drinks that Health does not have yet. They stay here where the person does not allow saving.
    var unsaved: [StoredDose] = []
    /// Drinks that Health still has.
    var undeleted: Set<UUID> = []
    /// The recent drinks that were logged on the person's server.
    var fromServer: [StoredDose] = []

    mutating func remove(_ id: UUID) {
        unsaved.removeAll { $0.uuid == id }
        // Also for an unsaved one, which may be on its way to Health just now.
        undeleted.insert(id)
    }

    /// Health's samples as they will be once it has heard of all changes.
    func applied(to inHealth: [Sample]) -> [Sample] {
        let saved = Set(inHealth.map(\.id))
        let waiting = unsaved.filter { !saved.contains($0.uuid) }.compactMap(\.dose).map(
            Sample.init)
        return (inHealth + waiting).filter { !undeleted.contains($0.id) }
    }
}

extension Sample {
    init(_ dose: Dose) {
        var metadata: Metadata = [MetadataKey.wasUserEntered: true]
        if !dose.drink.name.isEmpty {
            metadata[Dose.drinkNameKey] = .text(dose.drink.name)
        }
        self.init(
            id: dose.id, type: .dietaryCaffeine,
            content: .quantity(Amount(dose.drink.milligrams, .milligram).quantity),
            start: dose.date,
            end: dose.date, metadata: metadata)
    }
}

/// Health's recent samples and the file, in Caffeine's words.
final class CaffeineView: CaffeineTransaction {
    private(set) var state: CaffeineState
    private let inHealth: [Sample]
    private let localCalendar: HealthCalendar

    init(_ state: CaffeineState, inHealth: [Sample], calendar: HealthCalendar) {
        self.state = state
        self.inHealth = inHealth
        localCalendar = calendar
    }

    private var samples: [Sample] { state.applied(to: inHealth) }

    func calendar() -> HealthCalendar { localCalendar }
    func settings() -> CaffeineSettings { state.settings.settings }
    func sample(_ id: UUID) -> Sample? { samples.first { $0.id == id } }
    func lastCaffeineDate() -> Date? { samples.map(\.end).max() }
    func doseChanges() -> [DoseChange] { state.changes.map(\.change) }

    func caffeineSamples(startingIn span: Range<Date>) -> [Sample] {
        samples.filter { span.contains($0.start) }
    }

    /// The apps do not ask Health for sleep, and so know of no nights.
    func nights(on days: ClosedRange<Day>) -> [Night] { [] }

    func setSettings(_ settings: CaffeineSettings) {
        state.settings = StoredCaffeineSettings(settings)
    }

    func setDoseChanges(_ changes: [DoseChange]) { state.changes = changes.map(StoredChange.init) }

    func save(_ sample: Sample) {
        if let dose = Dose(sample) { state.unsaved.append(StoredDose(dose)) }
    }

    func deleteSample(_ id: UUID) throws {
        if let source = sample(id)?.source, source != .genki {
            throw HealthError(
                .notAuthorized, "This drink is from “\(source.name)”. Remove it there.")
        }
        guard !state.fromServer.contains(where: { $0.uuid == id }) else {
            throw HealthError(
                .notAuthorized, "This drink was logged on your server. Remove it there.")
        }
        state.remove(id)
    }
}
