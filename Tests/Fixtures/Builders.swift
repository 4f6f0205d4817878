import Foundation
import GenkiImport
import Platform
import Synchronization

package let tokyo = HealthCalendar(timeZone: TimeZone(identifier: "Asia/Tokyo") ?? .gmt)
package let newYork = HealthCalendar(timeZone: TimeZone(identifier: "America/New_York") ?? .gmt)
package let mayDay = Day(year: 2024, month: 5, day: 1)

/// A moment in Tokyo: `at("10:00")` on 1 May 2024, or `at("2024-05-02 10:00")`.
package func at(_ text: String, in calendar: HealthCalendar = tokyo) -> Date {
    (Timestamp(text) ?? Timestamp("\(mayDay) \(text)"))?.date(in: calendar) ?? .distantPast
}

package func isNear(_ left: Double?, _ right: Double?, within tolerance: Double = 1e-6) -> Bool {
    guard let left, let right else { return left == right }
    return abs(left - right) <= tolerance
}

package func steps(_ count: Double, _ from: String, _ to: String, by source: String = "Watch")
    -> Sample
{
    Sample(.stepCount, Amount(count, .count), from: at(from), to: at(to), source: Source(source))
}

/// A clock that a test sets.
package final class TestClock: Sendable {
    private let moment: Mutex<Date>

    package init(_ now: Date) { moment = Mutex(now) }

    package var now: Date {
        get { moment.withLock { $0 } }
        set { moment.withLock { $0 = newValue } }
    }
}

/// A folder that goes away with this object.
package final class Folder: Sendable {
    package let url = FileManager.default.temporaryDirectory.appending(path: "genki-test-\(UUID())")

    package init() throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    }
    deinit { try? FileManager.default.removeItem(at: url) }
}

extension HealthStore.Options {
    package static func test(clock: TestClock = TestClock(at("2024-06-01 12:00"))) -> Self {
        var options = Self()
        options.now = { clock.now }
        options.timeZone = { tokyo.timeZone }
        return options
    }
}

extension HealthStore {
    package static func test() throws -> HealthStore { try .inMemory(options: .test()) }

    @discardableResult
    package func importing(
        _ text: String, aggregation: String? = nil,
        _ change: (inout ImportOptions) -> Void = { _ in }
    ) async throws -> ImportReport {
        try await importing(bytes: Array(text.utf8), aggregation: aggregation, change)
    }

    @discardableResult
    package func importing(
        bytes: [UInt8], aggregation: String? = nil,
        _ change: (inout ImportOptions) -> Void = { _ in }
    ) async throws -> ImportReport {
        var options = ImportOptions()
        change(&options)
        let file = try File.scratch(in: NSTemporaryDirectory())
        try file.write(bytes, at: 0)
        return try await importFile(
            .file(file, name: "test file", aggregation: aggregation), options: options)
    }

    package func sum(_ type: SampleType = .stepCount, on day: Day = mayDay, unit: HealthUnit? = nil)
        async throws
        -> Double?
    {
        try await statistics(
            of: type, in: calendar().span(of: day), options: StatisticsOptions(unit: unit)
        ).first?.sum
    }

    /// Every live sample as a line of text, in an order that does not depend on the store.
    package func contents(withIDs: Bool = true) async throws -> [String] {
        try await read { snapshot in
            try snapshot.types().flatMap { try snapshot.samples(of: $0.type) }.map {
                """
                \($0.type.name) \($0.start.seconds) \($0.end.seconds) \($0.storedValue) \
                \($0.source.name) \(withIDs ? $0.id.text : "")
                """
            }.sorted()
        }
    }

    /// What `genki export --since` writes.
    package func changeFile(since anchor: Anchor? = nil) async throws -> (
        text: String, next: Anchor
    ) {
        try await read { snapshot in
            var text = ""
            let next = try snapshot.exportChanges(since: anchor) {
                text += String(decoding: $0, as: UTF8.self)
            }
            return (text, next)
        }
    }
}
