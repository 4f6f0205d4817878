import Foundation

struct Drink: Codable, Hashable, Identifiable {
    private static let halfLife: TimeInterval = 5 * 60 * 60

    let id: UUID
    let milligrams: Double
    let date: Date

    func milligramsLeft(at moment: Date) -> Double {
        guard moment >= date else { return 0 }
        let halfLives = moment.timeIntervalSince(date) / Self.halfLife
        return milligrams * pow(0.5, halfLives)
    }
}
