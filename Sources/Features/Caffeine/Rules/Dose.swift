import Foundation
import HealthCore

/// A drink that was drunk.
package struct Dose: Hashable, Identifiable, Sendable {
    package let id: UUID
    package let drink: Drink
    package let date: Date
    package let source: String
    /// False for what is left of a phone's total for a day. It counts in cups, but no level can be
    /// worked out from it.
    package let hasTime: Bool

    package init(
        id: UUID = UUID(), _ drink: Drink, at date: Date, source: String = Source.genki.name,
        hasTime: Bool = true
    ) {
        self.id = id
        self.drink = drink
        self.date = date
        self.source = source
        self.hasTime = hasTime
    }
}

// MARK: - As `dietaryCaffeine` samples

extension Dose {
    package static let drinkNameKey = "HKFoodType"
    /// A total for at most this long is taken as drunk at its start.
    private static let longestTimedTotal = Seconds.perHour
    /// Phones round their totals, so this many milligrams more is no further drink.
    private static let roundingMilligrams = 0.5

    /// Nil for a sample of another type.
    package init?(_ sample: Sample) {
        guard let amount = sample.amount(of: .dietaryCaffeine) else { return nil }
        let name = sample.metadata[Self.drinkNameKey]?.description ?? ""
        self.init(
            id: sample.id, Drink(name, milligrams: amount.value(in: .milligram)), at: sample.start,
            source: sample.source.name)
    }

    /// A sample for this drink and time, with a UUID of its own.
    func newSample() -> Sample {
        var metadata: Metadata = [
            MetadataKey.syncIdentifier: .text(UUID().text),
            MetadataKey.syncVersion: 1,
            MetadataKey.wasUserEntered: true,
        ]
        if !drink.name.isEmpty {
            metadata[Self.drinkNameKey] = .text(drink.name)
        }
        return Sample(
            .dietaryCaffeine, Amount(drink.milligrams, .milligram), at: date, metadata: metadata)
    }

    /// What was drunk, by the samples of every source, with each drink once.
    package static func all(in samples: [Sample]) -> [Dose] {
        var doses = withoutEchoes(samples).filter { !$0.isSummary }.compactMap(Dose.init)
        // A short total goes first, since a longer one around it holds its drinks too.
        let totals = samples.filter(\.isSummary).sorted {
            ($0.duration, -$0.storedValue) < ($1.duration, -$1.storedValue)
        }
        for total in totals {
            if let remainder = remainder(of: total, beyond: doses) {
                doses.append(remainder)
            }
        }
        return doses
    }

    /// One of our drinks that went through another app and came back has our sync identifier on it.
    private static func withoutEchoes(_ samples: [Sample]) -> [Sample] {
        let own = samples.filter { $0.source == .genki }
        let ownIdentifiers = Set(own.compactMap { $0.metadata[MetadataKey.syncIdentifier] })
        return samples.filter { sample in
            guard let identifier = sample.metadata[MetadataKey.syncIdentifier] else { return true }
            return sample.source == .genki || !ownIdentifiers.contains(identifier)
        }
    }

    /// What a phone's total has beyond the drinks that are known one by one.
    private static func remainder(of total: Sample, beyond doses: [Dose]) -> Dose? {
        guard let milligrams = Dose(total)?.drink.milligrams else { return nil }
        let inside = doses.filter { (total.start..<total.end).contains($0.date) }
        let known = inside.map(\.drink.milligrams).sum
        guard milligrams > known + roundingMilligrams else { return nil }
        return Dose(
            id: total.id, Drink("", milligrams: milligrams - known), at: total.start,
            source: total.source.name, hasTime: total.duration <= longestTimedTotal)
    }
}
