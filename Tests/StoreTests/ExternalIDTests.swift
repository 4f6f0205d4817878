import Fixtures
import Foundation
import GenkiImport
import Testing

struct ExternalIDTests {
    let store: HealthStore

    init() throws { store = try .test() }

    func dose(_ id: String?) -> String {
        let name = id.map { #","externalID":"\#($0)""# } ?? ""
        return """
            {"type":"HKQuantityTypeIdentifierInsulinDelivery","start":"2024-05-01T08:00:00+09:00",\
            "end":"2024-05-01T08:00:00+09:00","value":2,"unit":"IU","source":"Pen"\(name)}

            """
    }

    func ids(in store: HealthStore) async throws -> [String] {
        try await store.samples(of: .insulinDelivery).map { $0.detail.externalID ?? "" }.sorted()
    }

    @Test func samplesThatLookAlikeAreToldApart() async throws {
        for file in [dose("a"), dose("b"), dose("b") + dose("a"), dose(nil)] {
            try await store.importing(file)
        }
        #expect(try await ids(in: store) == ["a", "b"])
    }

    @Test func aStoredSampleGainsItsIdentifier() async throws {
        try await store.importing(dose(nil))
        #expect(try await store.importing(dose("a")).added == 0)
        #expect(try await ids(in: store) == ["a"])
    }

    @Test func twoStoresKeepBothAndADeletionNamesOne() async throws {
        let other = try HealthStore.test()
        try await store.importing(dose("a"))
        try await other.importing(dose("b"))
        try await other.importing(store.changeFile().text)
        #expect(try await ids(in: other) == ["a", "b"])

        let count = try await other.write {
            try $0.deleteSamples(of: .insulinDelivery, externalID: "a")
        }
        #expect(count == 1)
        try await other.importing(dose("a"))
        try await store.importing(other.changeFile().text)
        #expect(try await [ids(in: store), ids(in: other)] == [["b"], ["b"]])
    }

    @Test func savingUnderAKnownIdentifierChangesNothing() async throws {
        for _ in 1...2 {
            var sample = steps(10, "08:00", "09:00")
            sample.detail.externalID = "a"
            try await store.save(sample)
        }
        #expect(try await store.sum() == 10)
    }
}
