import Fixtures
import Foundation
import GenkiImport
import HealthJSON
import JSONText
import Testing

@testable import Importers

/// A point that is read without a tree must give what it would give in full.
struct PlainPointTests {
    /// The members of the point at 00:02, between usual ones.
    private static let oddMembers = [
        #""date": "2024-05-01 00:02:00 +0900", "qty": 61.234567890123456, "source": "A|B""#,
        #""Max": 70, "source": "時計", "Avg": 61.5, "date": "2024-05-01 00:02:00 +0900", "Min": 9"#,
        #""date": "2024-05-01 00:02:00 +0900", "Avg": 70, "qty": 60, "source": """#,
        #""date": "2024-05-01 00:02:00 +0900", "qty": 60, "qty": 70"#,
        #""date": "2024-05-01 00:02:00 +0900", "qty": 6e1, "source": "Jos\u00e9 \"J\"""#,
        #""date": "2024-05-01 00:02:00 +0900", "qty": "60", "min": 50"#,
        #""date": "2024-05-01 00:02:00 +0900", "qty": -60"#,
        #""date": "2024-05-01 00:02:00 +0900", "qty": 99999999999999999999999999999"#,
        #""date": "2024-05-01 00:02:00 +0900", "Min": 50"#,
        #""date": "2024-05-01 00:02:00 +0900", "qty": 60, "end": "2024-05-01 00:02:30 +0900""#,
        #""date": "2024-05-01 00:02:07 +0900", "qty": 60, "source": "A|B""#,
        #""date": "2024-05-01 12:02:00 AM", "qty": 60"#,
        #""date": "2024-05-02T00:02:00Z", "qty": 60"#,
        #""date": "2024-05-02 00:02:00 -0500", "qty": 60"#,
        #""date": "2567-05-01 00:02:00 +0900", "qty": 60"#,
        #""date": "soon", "date": "2024-05-01 00:02:00 +0900", "qty": 60"#,
        #""qty": 60"#,
    ]

    /// - Parameter extra: Is added to each point.
    private func payload(_ name: String, _ units: String, odd: String, extra: String) -> String {
        let usual = [0, 1, 3, 4].map {
            #""date" : "2024-05-01 00:0\#($0):00 +0900",\#r\#n\#t"qty" : 6\#($0), "source": "C""#
        }
        let lacksNumber = #""date": "2024-05-01 00:05:00 +0900""#
        let points = (usual[..<2] + [odd] + usual[2...] + [lacksNumber]).map {
            "{\n\($0)\(extra)\n}"
        }
        let data = points.joined(separator: ",\n")
        return #"{"metrics": [{"name": "\#(name)", "units": "\#(units)", "data": [\#n\#(data)]}]}"#
    }

    private func outcome(of payload: String) async throws -> [String] {
        let store = try HealthStore.test()
        let report = try await store.receiving(payload, period: "Since Last Sync")
        let samples = try await store.read { snapshot in
            try snapshot.types().flatMap { try snapshot.samples(of: $0.type) }
        }
        try #require(samples.count >= 4)
        return try samples.map { try $0.json(in: tokyo).text + "\($0.detail.delivery)" }
            + report.warnings + ["\(report.timeZone)"]
    }

    @Test(arguments: [
        ("step_count", "count"), ("heart_rate", "count/min"), ("blood_oxygen_saturation", "%"),
        ("handwashing", "s"), ("of_next_year", "count"),
    ])
    func `samples, warnings and their lines are the same as in full`(name: String, units: String)
        async throws
    {
        for odd in Self.oddMembers {
            let plain = try await outcome(of: payload(name, units, odd: odd, extra: ""))
            let inFull = try await outcome(of: payload(name, units, odd: odd, extra: #", "x": []"#))
            #expect(plain == inFull, "\(odd)")
        }
    }

    @Test func `a usual point is taken, with its lines`() {
        let text = "\n{\"Min\" : 58,\n\"date\":\"2024-05-01 00:02:00 +0900\", \"Avg\": 60.5\n}"
        var reader = loadedReader(text + ",")
        let wasTaken = reader.takePlainPoint { point in
            point.value == 60.5 && point.extremes.minimum == 58
                && PointDates().stamp(of: point)?.date == at("00:02")
        }
        #expect(wasTaken)
        #expect(reader.offset == text.utf8.count)
        #expect(reader.line == 4)
    }

    @Test(arguments: [
        #"{"qty": 6"#, #"{"qty": 6.}"#, #"{"qty": 6.0.1}"#, #"{"qty": 6,}"#, #"{"qty" 6}"#,
        #"{"qty": 6 "Min": 5}"#, #"{"source": "A\"}"#, #"{"source": "A}"#, #"[{"qty": 6}]"#,
    ])
    func `what is cut off or no JSON is left to the reader`(text: String) {
        var reader = loadedReader(text)
        let wasTaken = reader.takePlainPoint { _ in true }
        #expect(!wasTaken)
        #expect(reader.offset == 0)
    }

    @Test func `points across the edges of the reader's window are read`() async throws {
        let minutes = 0..<(5 * 24 * 60)
        let points = minutes.map { point(1, at: at("00:00") + Double($0) * Seconds.perMinute) }
        let store = try HealthStore.test()
        try await store.importing(autoExport(metric("step_count", points)))
        #expect(try await store.sums(days: 5) == [1440, 1440, 1440, 1440, 1440])
    }

    /// A new reader has nothing in memory until it peeks.
    private func loadedReader(_ text: String) -> JSONReader {
        var reader = JSONReader(Array(text.utf8))
        let start = reader.mark
        _ = try? reader.peek()
        reader.rewind(to: start)
        return reader
    }
}
