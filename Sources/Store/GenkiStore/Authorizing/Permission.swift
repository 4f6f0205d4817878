import HealthCore
import Wording

/// One thing that a client may be allowed to do. Reading and writing are asked for apart.
///
/// ```swift
/// try await app.requestAuthorization(
///     [.read(.stepCount), .write(.workout)], because: "To chart your walks.")
/// ```
public struct Permission: Hashable, Comparable, Sendable, CustomStringConvertible {
    private static let anySubject = "*"
    private static let recordSubjects = Set(
        SampleType.records.map(\.identifier) + [readRecords.subject])

    /// A type's or a characteristic's identifier, or `*` for everything.
    package let subject: String
    package let writes: Bool

    package init(subject: String, writes: Bool) {
        self.subject = subject
        self.writes = writes
    }

    /// To read a type's samples from every source.
    public static func read(_ type: SampleType) -> Permission {
        Permission(subject: type.identifier, writes: false)
    }

    /// To save samples of a type, and to delete those it saved.
    public static func write(_ type: SampleType) -> Permission {
        Permission(subject: type.identifier, writes: true)
    }

    /// To read one characteristic.
    public static func read(characteristic: Characteristic) -> Permission {
        Permission(subject: characteristic.identifier, writes: false)
    }

    /// To read the activity rings.
    public static let readActivitySummaries = Permission(
        subject: "HKActivitySummaryTypeIdentifier", writes: false)
    /// To read the routes of the workouts that it may read. Routes show where a person lives.
    public static let readRoutes = Permission(
        subject: "HKWorkoutRouteTypeIdentifier", writes: false)
    /// To read ECGs, audiograms, states of mind, doses and providers' records.
    public static let readRecords = Permission(subject: "records", writes: false)
    /// To read everything but what ``readRecords`` covers, also types that appear later.
    public static let readEverything = Permission(subject: anySubject, writes: false)
    /// To write every type.
    public static let writeEverything = Permission(subject: anySubject, writes: true)

    /// To send samples of every type under their own sources, and to read none.
    package static let actAsPhone = Permission(subject: "phone", writes: true)

    /// The widest permission that includes this one.
    var forEverything: Permission {
        if writes { return .writeEverything }
        return Self.recordSubjects.contains(subject) ? .readRecords : .readEverything
    }

    var verb: String { writes ? "write" : "read" }

    /// What the permission is about, in words.
    package var title: String {
        switch subject {
        case Self.anySubject: "Everything"
        case Self.readActivitySummaries.subject: "Activity rings"
        case Self.actAsPhone.subject: "A phone's data"
        case Self.readRoutes.subject: "Workout routes"
        case Self.readRecords.subject: "Health records"
        default: SampleType(identifier: subject).title
        }
    }

    /// Such as "read Steps".
    public var description: String { "\(verb) \(title)" }

    /// Reading before writing, then by identifier.
    public static func < (left: Permission, right: Permission) -> Bool {
        if left.writes != right.writes { return right.writes }
        return left.subject < right.subject
    }
}
