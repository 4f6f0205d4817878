import DemoData
import Exporters
import Fixtures
import Foundation
import GenkiExport
import Platform
import Testing

@testable import GenkiStore

struct KeepingTests {
    @Test(arguments: ExportFormat.allCases)
    func `an export imports back to the same samples`(format: ExportFormat) async throws {
        let store = try HealthStore.test()
        let copy = try HealthStore.test()
        _ = try await DemoData.fill(store, days: 2)
        try await store.save(
            Sample(
                .bodyMass, Amount(60.25, .kilogram), at: at("10:00:00.5"),
                source: Source("=1+1, \"<b>\"\n'x"),
                metadata: ["note": "@a;b"]))
        try await store.importing(#"{"date": "2024-05-01", "totals": {"steps": 900}}"#)
        let file = try File.scratch(in: NSTemporaryDirectory())
        try await store.read {
            try $0.export(nil, matching: .all, as: format, to: BufferedOutput(file))
        }
        let bytes = try file.bytes(at: 0, count: file.size ?? 0)
        #expect(try await copy.importing(bytes: bytes).warnings == [])
        #expect(try await copy.contents(withIDs: false) == store.contents(withIDs: false))
        #expect(try await copy.samples(of: .bodyMass, limit: 1).first?.metadata == ["note": "@a;b"])
        #expect(try await copy.samples(of: .stepCount, limit: 1).first?.isSummary == true)
        #expect(try await store.importing(bytes: bytes).added == 0)
    }

    @Test func `a unit that was retyped in a table is named, since it keeps the row out of totals`()
        async throws
    {
        let report = try await HealthStore.test().importing(
            "type,start,value,unit\nweight,2024-05-01,60,kilos\n")
        #expect(
            report.added == 1 && report.warnings.contains { $0.contains("unknown unit “kilos”") })
    }

    @Test func `cells that a spreadsheet would run stay text`() {
        #expect(
            CSV.line([.string("=cmd()"), .string("-x"), .number(-5), .null, .string("a,\"b\"")])
                == "'=cmd(),'-x,-5,,\"a,\"\"b\"\"\"\n")
    }

    @Test func `a restore puts the backup in place under an open store, and keeps what was there`()
        async throws
    {
        let folder = try Folder()
        let store = try HealthStore(folder: folder.url, options: .test())
        let backup = folder.url.appending(path: "backup")
        try await store.save(steps(5, "10:00", "11:00"))
        try await store.backUp(to: backup)
        try await store.save(steps(6, "12:00", "13:00"))
        let former = try #require(await HealthStore.restore(backup, to: folder.url))
        #expect(try await store.sum() == 5)
        try await HealthStore.restore(former, to: folder.url)
        #expect(try await store.sum() == 11)
    }

    @Test func `check finds a daily figure that is wrong, and repair mends it`() async throws {
        let store = try HealthStore.test()
        try await store.save(steps(5, "10:00", "11:00"))
        try await store.write { try $0.connection.execute("UPDATE day SET sum = 6") }
        #expect(try await store.check().count == 1)
        try await store.rebuildTallies()
        #expect(try await store.check() == [])
    }

    @Test func `the SQL views show the same UUIDs as the library`() async throws {
        let store = try HealthStore.test()
        try await store.save([
            steps(5, "10:00:00.5", "11:00"), steps(6, "1999-01-01 10:00:00.5", "1999-01-01 11:00"),
        ])
        let ids = try await store.read {
            try $0.connection.all("SELECT uuid FROM samples ORDER BY start_date") { $0.text(0) }
        }
        #expect(try await ids == store.samples(of: .stepCount).map(\.id.text))
    }

    @Test func `a migration runs whole or not at all`() throws {
        let folder = try Folder()
        let connection = try Connection(path: folder.url.path + "/store")
        try Schema.prepare(connection, timeZone: .gmt)
        #expect(throws: HealthError.self) {
            try Schema.prepare(
                connection, timeZone: .gmt,
                migrations: Schema.migrations + ["CREATE TABLE next (a); SELECT nonsense"])
        }
        let newest = Schema.migrations.count
        #expect(try Schema.version(of: connection) == newest)
        try Schema.prepare(
            connection, timeZone: .gmt, migrations: Schema.migrations + ["CREATE TABLE next (a)"])
        #expect(try Schema.version(of: connection, newest: newest + 1) == newest + 1)
    }
}
