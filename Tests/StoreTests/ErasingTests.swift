import Fixtures
import Foundation
import GenkiImport
import Testing

@testable import GenkiStore

private let secretTable = """
    type,start,value,unit,source,metadata
    pregnancyTestResult,2024-05-03 07:00,positive,,SecretSource,"{""note"":""SecretNote""}"
    weight,2024-05-03 07:00,83.125,kg,SecretScale,
    """

struct ErasingTests {
    let folder: Folder
    let store: HealthStore

    init() async throws {
        folder = try Folder()
        store = try HealthStore(folder: folder.url, options: .test())
        try await store.importing(export([Record(1000, "08:00", "09:00")]))
    }

    @Test(arguments: [
        Erasure(type: .pregnancyTestResult), Erasure(source: "SecretSource"),
        Erasure(from: at("2024-05-02 00:00")),
    ])
    func noByteStays(after erasure: Erasure) async throws {
        try await store.importing(secretTable)
        try await store.importing(secretTable)
        try await store.setSourceOrder(["SecretSource", "Watch"])
        let elsewhere = try Folder()
        try await store.backUp(to: elsewhere.url.appending(path: "backup"))
        try await HealthStore.restore(elsewhere.url.appending(path: "backup"), to: folder.url)
        let words = ["SecretSource", "SecretNote", "PregnancyTest"]
        #expect(try folder.traces(of: words) == words)

        let planned = try await store.count(erasure)
        #expect(planned.copies == ["genki.sqlite.before-restore-1"])
        #expect(try await store.erase(erasure) == planned)
        #expect(try folder.traces(of: words).isEmpty)
        try await store.backUp(to: elsewhere.url.appending(path: "backup"))
        #expect(try elsewhere.traces(of: words).isEmpty)
        #expect(try await store.sum() == 1000)
        #expect(try await store.check().isEmpty)

        try await store.importing(secretTable)
        #expect(try await store.samples(of: .pregnancyTestResult).count == 1)
    }

    @Test func withNothingChosenOnlyWhatIsGoneGoes() async throws {
        try await store.importing(secretTable)
        try await store.delete(store.samples(of: .pregnancyTestResult).map(\.id))
        let undone = try await store.importing("type,start,value,source\nsteps,2024-05-04,5,Undone")
        try await store.undoImport(undone.number)
        let before = try await store.contents()

        #expect(try await store.erase(Erasure()).hidden == 2)
        #expect(try folder.traces(of: ["SecretNote", "Undone", "SecretScale"]) == ["SecretScale"])
        #expect(try await store.contents() == before)
        #expect(try await store.imports().last?.file == "(erased)")
    }

    @Test func anErasedWorkoutTakesItsRouteAndDistance() async throws {
        try await store.importing(gpx(straightWalk(from: at("15:00"), seconds: 600)))
        #expect(try await store.erase(Erasure(type: .workout)).shown == 2)
        #expect(try await store.sum(.distanceWalkingRunning) == nil)
        #expect(try await store.read { try !$0.connection.exists("SELECT 1 FROM attachment") })
    }

    @Test func aWorkoutThatWasDeletedFirstStillTakesItsDistance() async throws {
        try await store.importing(gpx(straightWalk(from: at("15:00"), seconds: 600)))
        try await store.delete(store.samples(of: .workout).map(\.id))
        try await store.erase(Erasure(type: .workout))
        #expect(try folder.traces(of: ["DistanceWalkingRunning"]).isEmpty)
    }

    @Test func erasingADeletedWorkoutDoesNotShowItsCopy() async throws {
        let run = workout(by: "Watch")
        try await store.importing(export(on: "2024-05-11", body: run))
        try await store.delete(store.samples(of: .workout).map(\.id))
        let copy = workout("Running", "10:01", "10:30", by: "Other", kilometers: 5)
        try await store.importing(export(on: "2024-05-12", body: run + copy))
        #expect(try await store.workouts().isEmpty)
        try await store.erase(Erasure())
        #expect(try await store.workouts().isEmpty)
    }

    @Test func aCorrelationForgetsAnErasedMember() async throws {
        let members = [
            Sample(.bloodPressureSystolic, Amount(187.25, .millimeterOfMercury), at: at("10:00")),
            Sample(.bloodPressureDiastolic, Amount(91.75, .millimeterOfMercury), at: at("10:00")),
        ]
        var pressure = Sample(
            type: .bloodPressure, content: .correlation, start: at("10:00"), end: at("10:00"))
        pressure.members = members
        pressure.detail.members = members.map(SampleReference.init)
        try await store.save(pressure)

        try await store.erase(Erasure(type: .bloodPressureSystolic))
        #expect(try folder.traces(of: ["187.25", "91.75"]) == ["91.75"])
        try await store.erase(Erasure(type: .bloodPressure))
        #expect(try folder.traces(of: ["91.75", "BloodPressure"]).isEmpty)
    }

    @Test func laterImportsStillHoldWhatIsLeft() async throws {
        let records = [
            Record(1, "2024-05-02 08:00", "2024-05-02 09:00"), Record(1000, "08:00", "09:00"),
        ]
        try await store.importing(export(on: "2024-05-11", records))
        try await store.importing(export(on: "2024-05-12", records))
        try await store.erase(Erasure(from: at("2024-05-02 00:00")))
        try await store.undoImport(1)
        try await store.undoImport(2)
        #expect(try await store.sums(days: 2) == [1000, nil])
    }

    @Test func onlyThePersonErasesAndOnlyKnownSources() async throws {
        try await store.grant([.writeEverything], to: "app")
        await #expect(throws: HealthError.self) {
            try await store.client(named: "app").erase(Erasure(type: .stepCount))
        }
        let error = await #expect(throws: HealthError.self) {
            try await store.erase(Erasure(source: "Wach"))
        }
        #expect(error?.description.contains("Watch") == true)
    }
}

/// What another store is told of samples that are gone.
struct BlankRecordTests {
    let here: HealthStore
    let there: HealthStore

    init() throws {
        here = try .test()
        there = try .test()
    }

    func sync() async throws { try await there.importing(here.changeFile().text) }

    @Test func deletedAndUndoneSamplesLeaveWithoutTheirContent() async throws {
        let report = try await here.importing(secretTable)
        try await here.delete(here.samples(of: .pregnancyTestResult).map(\.id))
        try await here.undoImport(report.number)
        let text = try await here.changeFile().text
        for word in ["Secret", "83.125", "positive", "value"] { #expect(!text.contains(word)) }

        // There, the deleted sample stays out, and the undone one may come.
        try await sync()
        let second = try await there.importing(secretTable)
        #expect(try await there.samples(of: .pregnancyTestResult).isEmpty)
        #expect(try await there.samples(of: .bodyMass).map(\.storedValue) == [83.125])
        try await there.undoImport(second.number)
        #expect(try await there.contents().isEmpty)
    }

    @Test func aDeletionTakesTheRouteAlongThere() async throws {
        let walk = straightWalk(from: at("15:00"), seconds: 600)
        try await here.importing(gpx(walk))
        try await here.importing(gpx(Array(walk.dropFirst())))
        try await sync()
        try await here.delete(here.samples(of: .workout).map(\.id))
        try await sync()
        for store in [here, there] {
            #expect(try await store.contents().isEmpty)
            #expect(try await store.read { try !$0.connection.exists("SELECT 1 FROM attachment") })
        }
    }

    @Test func aDeletionSparesAnotherValueOfItsTimeAndSource() async throws {
        func weight(_ value: String) -> String {
            "type,start,value,unit,source\nweight,2024-05-01 07:00,\(value),Scale"
        }
        try await here.importing(weight("80,kg"))
        try await here.delete(here.samples(of: .bodyMass).map(\.id))
        try await here.importing(weight("154,lb"))
        try await sync()
        try await here.importing(there.changeFile().text)
        for store in [here, there] {
            #expect(try await store.samples(of: .bodyMass).map(\.storedValue) == [154])
        }
    }

    @Test(arguments: [false, true])
    func aFilledBlankStaysWhileAnyFileHasIt(undoesChangesFirst: Bool) async throws {
        let file = export([Record(70, "08:00", "09:00")])
        try await here.undoImport(here.importing(file).number)
        try await sync()
        try await there.importing(file)
        try await there.importing(
            "type,start,end,value\nsteps,2024-05-01 08:00,2024-05-01 09:00,70")
        if undoesChangesFirst { try await there.undoImport(1) }
        try await there.undoImport(2)
        #expect(try await there.sum() == 70)
        try await there.undoImport(3)
        #expect(try await there.contents().isEmpty)
    }

    @Test func anUndoneDeletionPromisesNoRoute() async throws {
        try await here.importing(gpx(straightWalk(from: at("15:00"), seconds: 600)))
        try await sync()
        try await here.delete(here.samples(of: .workout).map(\.id))
        try await sync()
        try await there.undoImport(2)
        #expect(try await there.workouts().map(\.routePointCount) == [0])
    }

    @Test func aClearedCharacteristicDoesNotLeave() async throws {
        try await here.set(.dateOfBirth, to: "1971-02-03")
        try await here.set(.dateOfBirth, to: nil)
        #expect(try await !here.changeFile().text.contains("1971"))
    }

    @Test func aLiveSampleCannotBeBlank() async throws {
        let report = try await here.importing(secretTable)
        try await here.undoImport(report.number)
        let forged = try await here.changeFile().text.replacing("dropped", with: "live")
        await #expect(throws: HealthError.self) { try await there.importing(forged) }
    }
}
