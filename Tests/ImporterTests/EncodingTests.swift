import Fixtures
import Foundation
import GenkiImport
import Testing

private let header = "type,start,value,unit,source\n"

private func table(source: String) -> String {
    header + "bodyMass,2024-05-01 07:05,62.5,kg,\(source)\n"
}

/// A table with `bytes` in place of its source's name.
private func table(sourceBytes bytes: [UInt8]) -> [UInt8] {
    Array(table(source: "").utf8.dropLast()) + bytes + [UInt8(ascii: "\n")]
}

private func bytes(_ text: String, in encoding: String.Encoding) throws -> [UInt8] {
    Array(try #require(text.data(using: encoding)))
}

/// "太郎のスマホ"
private let shiftJISName: [UInt8] = [
    0x91, 0xBE, 0x98, 0x59, 0x82, 0xCC, 0x83, 0x58, 0x83, 0x7D, 0x83, 0x7A,
]

struct EncodingTests {
    static let unicode: [String.Encoding] = [.utf8, .utf16LittleEndian, .utf16BigEndian]

    let store: HealthStore

    init() throws { store = try .test() }

    private func sourceNames() async throws -> [String] {
        try await store.sources().map(\.name).sorted()
    }

    @Test(arguments: unicode, ["", "\u{FEFF}"])
    func `Unicode is read without a word, in every text format`(
        encoding: String.Encoding, byteOrderMark: String
    ) async throws {
        let name = "Kim’s Watch"
        let files = [
            table(source: name),
            export([Record(5, "10:00", "10:01", by: name)]),
            #"{"type": "steps", "start": "2024-05-01 11:00", "value": 5, "source": "\#(name)"}"#,
        ]
        for text in files {
            let report = try await store.importing(bytes: bytes(byteOrderMark + text, in: encoding))
            #expect(report.added == 1 && report.warnings == [])
        }
        #expect(try await sourceNames() == [name])
    }

    @Test(arguments: ["Kim’s Watch", "Jürgens Waage"], [1, 20])
    func `Windows-1252 is read, and the guess is shown`(name: String, rows: Int) async throws {
        let text = header + String(repeating: "steps,2024-05-01 07:05,1,,\(name)\n", count: rows)
        let report = try await store.importing(bytes: bytes(text, in: .windowsCP1252))
        #expect(try await sourceNames() == [name])
        let warning = try #require(report.warnings.first)
        #expect(warning.hasPrefix("test file, line 2:"))
        #expect(warning.contains("which gives “\(name)”"))
    }

    @Test func `Shift-JIS is read`() async throws {
        let name = shiftJISName + shiftJISName
        try await store.importing(bytes: table(sourceBytes: name))
        #expect(try await sourceNames() == ["太郎のスマホ太郎のスマホ"])
    }

    @Test func `an apostrophe may come long after the first accent`() async throws {
        let rows = String(repeating: "steps,2024-05-01 07:05,1,,Café\n", count: 1000)
        let text = header + rows + "steps,2024-05-01 08:00,1,,Kim’s Watch\n"
        try await store.importing(bytes: bytes(text, in: .windowsCP1252))
        #expect(try await sourceNames() == ["Café", "Kim’s Watch"])
    }

    @Test func `a guess that hides the format is named in the refusal`() async throws {
        let rows = String(repeating: "bodyMass,2024-05-01 07:05,62,kg,Zoë\n", count: 50)
        let file = try bytes(header + rows, in: .windowsCP1252)
        let error = await #expect(throws: HealthError.self) {
            try await store.importing(bytes: file)
        }
        #expect(error?.description.contains("It was read as UTF-16BE") == true)
        #expect(error?.remedy == .nameEncoding)
        try await store.importing(bytes: file) { $0.encoding = "windows-1252" }
        #expect(try await sourceNames() == ["Zoë"])
    }

    @Test(arguments: [String.Encoding.utf8, .windowsCP1252])
    func `the first foreign letter may come very late`(encoding: String.Encoding) async throws {
        let blankLines = String(repeating: String(repeating: " ", count: 999) + "\n", count: 300)
        let text = table(source: "Scale") + blankLines + "steps,2024-05-01 08:00,1,,Kim’s Watch\n"
        let report = try await store.importing(bytes: bytes(text, in: encoding))
        #expect(try await sourceNames() == ["Kim’s Watch", "Scale"])
        #expect(report.warnings.allSatisfy { $0.hasPrefix("test file, line 303:") })
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian], 0..<4)
    func `a letter may lie across the border of two reads`(encoding: String.Encoding, shift: Int)
        async throws
    {
        let name = String(repeating: "a", count: shift) + String(repeating: "😀", count: 60_000)
        let report = try await store.importing(bytes: bytes(table(source: name), in: encoding))
        #expect(report.warnings == [])
        #expect(try await sourceNames() == [name])
    }

    @Test func `a named encoding settles what cannot be guessed`() async throws {
        let cyrillic: [UInt8] = [0xC2, 0xE5, 0xF1, 0xFB]
        let report = try await store.importing(bytes: table(sourceBytes: cyrillic)) {
            $0.encoding = "cp1251"
        }
        #expect(report.warnings == [])
        #expect(try await sourceNames() == ["Весы"])
    }

    @Test func `bytes that the named encoding lacks are refused with their line`() async throws {
        let error = await #expect(throws: HealthError.self) {
            try await store.importing(bytes: table(sourceBytes: shiftJISName)) {
                $0.encoding = "utf-8"
            }
        }
        #expect(error?.description.hasPrefix("test file, line 2: it has bytes that") == true)
        #expect(error?.remedy == .nameEncoding)
        #expect(try await store.imports().isEmpty)
    }

    @Test(arguments: ["klingon", "", "/etc/passwd"])
    func `an unknown encoding is refused`(name: String) async throws {
        let error = await #expect(throws: HealthError.self) {
            try await store.importing(table(source: "Scale")) { $0.encoding = name }
        }
        #expect(error?.code == .invalid)
        #expect(error?.description.contains("not the name of an encoding") == true)
    }

    @Test func `a damaged letter in UTF-8 loses no sample, and is reported`() async throws {
        let text = Array("\u{FEFF}".utf8) + table(sourceBytes: [0x41, 0xE2, 0x80])
        let report = try await store.importing(bytes: text)
        #expect(try await sourceNames() == ["A\u{FFFD}"])
        #expect(report.warnings.first?.hasPrefix("test file, line 2: it has bytes that") == true)
    }

    @Test func `one damaged letter does not garble the whole ones`() async throws {
        let damagedRow = Array("steps,2024-05-01 08:00,1,,A".utf8) + [0xE2, 0x80]
        let text = Array(("\u{FEFF}" + table(source: "Kim’s Watch")).utf8) + damagedRow
        let report = try await store.importing(bytes: text)
        #expect(try await sourceNames() == ["A\u{FFFD}", "Kim’s Watch"])
        #expect(report.warnings.first?.hasPrefix("test file, line 3: it has bytes that") == true)
    }

    @Test func `the only foreign letter may be the last byte`() async throws {
        let text = String(table(source: "Café").dropLast())
        try await store.importing(bytes: bytes(text, in: .windowsCP1252))
        #expect(try await sourceNames() == ["Café"])
    }

    @Test(arguments: [
        Record(5, "10:00", "10:01", by: "§").xml(),
        Record(5, "10:00", "10:01").xml().replacing("/>", with: #" Note="§"/>"#),
        #"<Me HKCharacteristicTypeIdentifierBloodType="§"/>"#,
    ])
    func `a damaged letter far into an export is reported`(element: String) async throws {
        let text = export(body: String(repeating: " ", count: 100_000) + element)
        let report = try await store.importing(bytes: bytes(text, in: .isoLatin1))
        #expect(report.warnings.count == 1)
        #expect(report.warnings.first?.hasPrefix("test file, line 4: it has bytes that") == true)
    }

    @Test func `changes are not applied on a guess`() async throws {
        let other = try HealthStore.test()
        try await other.save(steps(5, "10:00", "10:01", by: "Pèse"))
        let changes = try await bytes(other.changeFile().text, in: .windowsCP1252)
        let error = await #expect(throws: HealthError.self) {
            try await store.importing(bytes: changes)
        }
        #expect(error?.remedy == .nameEncoding)
        try await store.importing(bytes: changes) { $0.encoding = "windows-1252" }
        #expect(try await sourceNames() == ["Pèse"])
    }
}
