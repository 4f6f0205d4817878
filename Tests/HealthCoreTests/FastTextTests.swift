import DemoData
import Fixtures
import Foundation
import HealthCore
import JSONText
import Testing

/// Each fast writer and reader must agree with the plain way.
struct FastTextTests {
    @Test func `numbers are written as the standard library writes them`() {
        var random = SeededGenerator(seed: 1)
        var numbers: [Double] = [0, -0.0, 0.001, 0.0009, 1e8, 1e15, 1e21, 0.1 + 0.2, 1e-300]
        for _ in 0..<5000 {
            let scale = pow(10, Double(Int.random(in: 0...9, using: &random)))
            numbers.append(Double(Int.random(in: -999_999...999_999, using: &random)) / scale)
            numbers.append(Double.random(in: -1e9...1e9, using: &random))
        }
        let wrong = numbers.filter { number in
            var bytes: [UInt8] = []
            number.writeShortestText(to: &bytes)
            return String(decoding: bytes, as: UTF8.self) != number.shortestText
        }
        #expect(wrong == [])
    }

    @Test func `short decimals are read as the standard library reads them`() {
        func read(_ text: String) -> Double? {
            Array(text.utf8).withUnsafeBytes { Double(plainDecimal: $0) }
        }
        var random = SeededGenerator(seed: 2)
        let texts = (0..<5000).map { _ in
            let whole = Int.random(in: -9999...9999, using: &random)
            return "\(whole).\(Int.random(in: 0...999_999_999, using: &random))"
        }
        #expect(texts.filter { read($0) != Double($0) } == [])
        #expect(
            ["", "-", "1.", "1.2.3", "1e5", "1,5", "0.1234567890123456"].compactMap(read) == [])
    }

    @Test func `a UUID's text is Foundation's in lower case`() {
        func read(_ text: String) -> UUID? { Array(text.utf8).withUnsafeBytes { UUID(text: $0) } }
        let text = "0a1b2c3d-4e5f-6789-abcd-ef0123456789"
        #expect(UUID(uuidString: text)?.text == text)
        #expect(read(text) == UUID(uuidString: text))
        #expect(
            [text + "0", text.replacing("a", with: "g"), text.replacing("-", with: "0")]
                .compactMap(read) == [])
    }

    /// From days before the clocks changed: by an hour, by half of one, by a whole day, and from a
    /// local mean time.
    @Test(arguments: [
        ("America/New_York", "2024-03-08"), ("America/New_York", "2024-11-01"),
        ("Australia/Lord_Howe", "2024-04-05"), ("Pacific/Apia", "2011-12-28"),
        ("Asia/Tokyo", "1887-12-29"), ("America/Sao_Paulo", "2018-02-15"),
    ])
    func `moments are written as the calendar writes them`(zone: String, day: String) throws {
        let calendar = HealthCalendar(timeZone: try #require(TimeZone(identifier: zone)))
        var iso = MomentWriter(in: calendar, style: .iso)
        var export = MomentWriter(in: calendar, style: .export)
        let first = at(day, in: calendar).seconds
        for seconds in stride(from: first, to: first + 5 * Seconds.perDay, by: 599.5) {
            var bytes: [UInt8] = []
            iso.write(seconds, to: &bytes)
            export.write(seconds, to: &bytes)
            let date = Date(seconds: seconds)
            let expected = calendar.isoText(date) + calendar.exportText(date)
            try #require(String(decoding: bytes, as: UTF8.self) == expected)
        }
    }

    @Test(arguments: 1...9)
    func `one member is found wherever the text is cut`(size: Int) throws {
        let text =
            #"{"a": 12.123456789012345678, "b": ["x\"", {"date": 1}], "date": "é", "c": 1e3}"#
        let bytes = Array(text.utf8)
        var reader = JSONReader { Array(bytes.dropFirst($0).prefix(size * size)) }
        #expect(try reader.value(under: "date") == .string("é"))
        try reader.expectEnd()
    }

    @Test(arguments: ["[1.2.3]", "[12x]", #"["a\q"]"#, #"["a"#, "[1 2]", "[1e999]"])
    func `what is only passed over must still be JSON`(text: String) {
        var reader = JSONReader(Array(text.utf8))
        #expect(throws: JSONSyntaxError.self) { try reader.skipValue() }
    }
}
