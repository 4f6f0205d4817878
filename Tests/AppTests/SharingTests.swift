import DemoData
import Fixtures
import Foundation
import HealthCore
import Testing
import Walk

/// A device with Walk on it.
@MainActor private struct Device {
    let log: FakeWalkLog
    let model: WalkModel

    init(days kilometers: [Double]) async throws {
        log = FakeWalkLog(kilometers)
        model = try await WalkModel.begun(on: log)
    }

    /// One whose person has chosen no goal yet.
    init(log: FakeWalkLog) {
        self.log = log
        model = WalkModel(log: log)
    }

    var balance: Int { log.record().ledger.balance }

    /// All that should be the same on every device.
    var state: [String] {
        let record = log.record()
        let entries = record.ledger.entries.map { "\($0.kind) \($0.name) \($0.day) \($0.coins)" }
        let rewards = record.rewards.map { "\($0.name) \($0.coins)" }
        return entries.sorted() + rewards + ["\(record.settings.goals)"]
    }

    func hear(from other: Device) async throws {
        let now = log.now
        let message = try other.log.update { try $0.share(at: now) }.sortedJSON()
        let shared = try JSONDecoder().decode(SharedWalk.self, from: message)
        try log.update { try $0.merge(shared, at: now) }
        try await model.refresh()
    }
}

@MainActor struct SharingTests {
    @Test(arguments: 1...30)
    func `devices that meet in any order end alike, and pay each goal once`(seed: Int) async throws
    {
        var generator = SeededGenerator(seed: seed)
        let devices = [
            try await Device(days: [11, 11, 0]), try await Device(days: [11, 11, 0]),
            try await Device(days: [11, 0]),
        ]
        var daysWalked = 0
        var redemptions = 0
        for step in 0..<30 {
            let pair = devices.shuffled(using: &generator)
            let model = pair[0].model
            switch Int.random(in: 0..<5, using: &generator) {
            case 0:
                for device in devices { device.log.passDays([11]) }
                daysWalked += 1
                try await model.refresh()
            case 1:
                try await model.add(Reward("Cake", coins: .random(in: 1...30, using: &generator)))
                if (try? await model.redeem("Cake")) != nil { redemptions += 1 }
            case 2:
                try await model.setGoal(8000 + Double(step), from: nil)
            default:
                try await pair[0].hear(from: pair[1])
            }
        }
        for (listener, speaker) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
            try await devices[listener].hear(from: devices[speaker])
        }

        #expect(devices[1].state == devices[0].state && devices[2].state == devices[0].state)
        let entries = devices[0].log.record().ledger.entries
        #expect(entries.count { $0.achievement == .goal } == daysWalked)
        #expect(entries.count { $0.kind == .redemption } == redemptions)
    }

    @Test(arguments: [true, false])
    func `a new device's first goal holds from its first day, and pays nothing for the past`(
        serverHearsFirst: Bool
    ) async throws {
        let server = try await Device(days: [7])
        server.log.passDays([7, 7, 7, 7, 11, 0])
        try await server.model.refresh()
        let balance = server.balance
        let log = FakeWalkLog([7])
        log.passDays([7, 7, 7, 7, 11, 0])
        let phone = Device(log: log)
        try await phone.model.setGoal(5000, from: nil)
        try await server.hear(from: serverHearsFirst ? phone : server)
        try await phone.hear(from: server)
        try await server.hear(from: phone)

        let today = log.record().today
        for device in [phone, server] {
            let goals = device.log.record().settings.goals
            #expect([goals.goal(on: today - 1), goals.goal(on: today)] == [10_000, 5000])
            #expect(device.balance == balance)
        }
    }

    @Test func `two redemptions that were made apart both stand`() async throws {
        let phone = try await Device(days: [11])
        let server = try await Device(days: [11])
        for device in [phone, server] {
            try await device.model.add(Reward("Cake", coins: 10))
            try await device.model.redeem("Cake")
        }
        try await phone.hear(from: server)
        try await phone.hear(from: server)
        #expect(phone.balance == -10)
    }

    @Test func `a reward that was removed does not come back`() async throws {
        let phone = try await Device(days: [0])
        let server = try await Device(days: [0])
        try await phone.model.add(Reward("Cake", coins: 10))
        try await server.hear(from: phone)
        try await server.model.removeReward(named: "Cake")
        try await server.hear(from: phone)
        try await phone.hear(from: server)
        #expect(phone.log.record().rewards == [] && server.log.record().rewards == [])
    }

    @Test func `an award of more coins than its worth is refused, with all that came with it`()
        async throws
    {
        let phone = try await Device(days: [11])
        let server = try await Device(days: [0])
        let honest = try phone.log.update { try $0.share(at: at("12:00")) }.sortedJSON()
        let text = String(decoding: honest, as: UTF8.self)
        let forged = text.replacing(#""coins":10"#, with: #""coins":9000"#)
        let shared = try JSONDecoder().decode(SharedWalk.self, from: Data(forged.utf8))
        #expect(throws: HealthError.self) {
            try server.log.update { try $0.merge(shared, at: at("12:00")) }
        }
        #expect(server.balance == 0)
    }
}
