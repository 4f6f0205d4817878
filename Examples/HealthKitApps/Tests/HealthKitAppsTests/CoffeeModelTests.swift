import HealthKit
import HealthKitTesting
import Testing

@testable import CoffeeLog

@MainActor @Suite(.testPhone, .timeLimit(.minutes(10)))
final class CoffeeModelTests {
    let file = URL.temporaryDirectory.appending(path: "\(UUID()).json")
    let caffeine = HKQuantityType(.dietaryCaffeine)

    init() async throws { try await TestPhone.current.importExport(at: Export.file) }

    deinit { try? FileManager.default.removeItem(at: file) }

    func launch() async throws -> CoffeeModel {
        let model = CoffeeModel(file: file)
        try await model.start(now: Export.date)
        return model
    }

    @Test func `it starts with the last day of the export`() async throws {
        let model = try await launch()
        #expect(model.drinks.map(\.milligrams) == [80])
        #expect(model.milligrams(at: Export.date) == 40)
    }

    @Test func `its own drink reaches other apps, and is not doubled by a relaunch`() async throws {
        try await launch().add(milligrams: 95, at: Export.date)
        let total = HKStatisticsQueryDescriptor(
            predicate: .quantitySample(type: caffeine), options: .cumulativeSum)
        let seen = try await total.result(for: TestPhone.current.otherApp(named: "Sleep Coach"))
        #expect(seen?.sumQuantity()?.doubleValue(for: .gramUnit(with: .milli)) == 215)
        #expect(try await launch().drinks.map(\.milligrams) == [80, 95])
    }

    @Test func `it follows what another app adds and deletes`() async throws {
        let model = try await launch()
        let other = try await TestPhone.current.otherApp(named: "Cola Counter")
        let cola = HKQuantitySample(
            type: caffeine, quantity: HKQuantity(unit: .gram(), doubleValue: 0.034),
            start: Export.date,
            end: Export.date)
        try await other.save(cola)
        try await model.refresh(now: Export.date)
        #expect(model.drinks.map(\.milligrams) == [80, 34])
        try await other.delete(cola)
        #expect(try await launch().drinks.map(\.milligrams) == [80])
    }

    @Test func `a drink that the person deletes in the store goes`() async throws {
        let model = try await launch()
        try await model.add(milligrams: 95, at: Export.date)
        try await TestPhone.current.store.deleteSamples(
            of: .dietaryCaffeine, matching: .source("Test app"))
        try await model.refresh(now: Export.date)
        #expect(model.drinks.map(\.milligrams) == [80])
    }

    @Test func `it works alone when the person refuses`() async throws {
        TestPhone.current.answerPermissionSheets(with: .denyAll)
        try await launch().add(milligrams: 95, at: Export.date)
        #expect(try await launch().drinks.map(\.milligrams) == [95])
    }

    @Test func `it keeps its drinks while the phone is locked`() async throws {
        let model = try await launch()
        TestPhone.current.lock()
        await #expect(throws: HKError(.errorDatabaseInaccessible)) {
            try await model.refresh(now: Export.date)
        }
        #expect(model.drinks.count == 1)
    }
}
