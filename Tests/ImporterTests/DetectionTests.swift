import Fixtures
import Foundation
import GenkiImport
import Testing

@testable import Importers

struct DetectionTests {
    let store: HealthStore

    init() throws { store = try .test() }

    @Test(arguments: ["hello", "<html></html>", #"{"hello": 1}"#, "[1]", "\u{0}\u{1}\u{2}"])
    func `an unknown file is refused with every format's name`(text: String) async throws {
        let error = await #expect(throws: HealthError.self) { try await store.importing(text) }
        let message = try #require(error?.description)
        #expect(message.hasPrefix("test file is not a kind of file"))
        #expect(ImporterList.all.allSatisfy { message.contains($0.name) })
    }

    @Test func `the first telling key decides between formats of JSON`() async throws {
        let report = try await store.importing(#"{"totals": {"steps": 5}, "workouts": [{}]}"#)
        #expect(report.format == "Shortcut")
        #expect(report.notImported == ["workouts": 1])
    }

    @Test func `a folder is read file by file, and a damaged one keeps out no other`() async throws
    {
        let walk = gpx(straightWalk(from: at("10:00"), seconds: 60))
        let report = try await importFolder([
            "a.gpx": walk,
            "b.gpx": String(walk.dropLast(30)),
            "c.csv": "type,start,value\nsteps,2024-05-01 08:00,5\n",
            "d.jsonl": store.changeFile().text,
            "e.txt": "hello",
            ".DS_Store": "",
        ])
        #expect(report.workouts == 1 && report.skipped == 1)
        #expect(report.notImported == ["files of other kinds": 2])
        #expect(try await store.sum() == 5)
    }

    @Test func `a folder with an export is read as that export alone`() async throws {
        let report = try await importFolder([
            "Exportar.xml": export([Record(7, "10:00", "10:01")]),
            "other.csv": "type,start,value\nsteps,2024-05-01 08:00,5\n",
        ])
        #expect(report.format == "Apple Health export")
        #expect(try await store.sum() == 7)
    }

    @Test func `a folder with two exports is refused`() async throws {
        let error = await #expect(throws: HealthError.self) {
            try await importFolder(["a.xml": export([]), "b.xml": export([])])
        }
        #expect(error?.description.contains("more than one export") == true)
    }

    private func importFolder(_ files: [String: String]) async throws -> ImportReport {
        let folder = try Folder()
        defer { withExtendedLifetime(folder) {} }
        for (name, text) in files {
            try Data(text.utf8).write(to: folder.url.appending(path: name))
        }
        return try await store.importFile(at: folder.url)
    }
}
