import Foundation

struct Drink: Codable, Hashable, Identifiable {
    private static let halfLife: TimeInterval = 5 * 3600

    let id: UUID
    let milligrams: Double
    let date: Date

    func milligramsLeft(at moment: Date) -> Double {
        moment < date ? 0 : milligrams * pow(0.5, moment.timeIntervalSince(date) / Self.halfLife)
    }
}
