import HealthCore
import Wording

/// One thing that a client may be allowed to do. Reading and writing are asked for apart.
///
/// ```swift
/// try await app.requestAuthorization([.read(.stepCount), .write(.workout)], because: "To chart your walks.")
/// ```
public struct Permission: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// A type's or a characteristic's identifier, or `*`.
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
    /// To read everything, also types that appear later.
    public static let readEverything = Permission(subject: "*", writes: false)
    /// To write every type.
    public static let writeEverything = Permission(subject: "*", writes: true)

    /// What the permission is about, in words.
    package var title: String {
        switch subject {
        case "*": "Everything"
        case Self.readActivitySummaries.subject: "Activity rings"
        case Self.readRoutes.subject: "Workout routes"
        default: SampleType(identifier: subject).title
        }
    }

    /// Such as "read Steps".
    public var description: String { "\(writes ? "write" : "read") \(title)" }

    /// Reading before writing, then by identifier.
    public static func < (left: Permission, right: Permission) -> Bool {
        (left.writes ? 1 : 0, left.subject) < (right.writes ? 1 : 0, right.subject)
    }
}

/// What a client asks of the person.
public struct AuthorizationRequest: Hashable, Sendable {
    /// The client's name.
    public let client: String
    /// Why it wants access, in its own words.
    public let purpose: String
    /// What the person has not yet answered.
    public let permissions: Set<Permission>

    package init(client: String, purpose: String, permissions: Set<Permission>) {
        self.client = client
        self.purpose = purpose
        self.permissions = permissions
    }
}

/// Puts a client's request to the person.
public protocol AuthorizationPrompt: Sendable {
    /// The permissions that the person grants; the others are refused. Nil leaves the request unanswered.
    func decide(_ request: AuthorizationRequest) async -> Set<Permission>?
}

/// A client and what the person told it.
public struct ClientRecord: Hashable, Sendable {
    /// The client's name.
    public let name: String
    /// Why it last asked for access.
    public let purpose: String
    /// What it may do.
    public internal(set) var granted: Set<Permission> = []
    /// What it was refused.
    public internal(set) var refused: Set<Permission> = []
    /// What it asked for and has no answer to.
    public internal(set) var pending: Set<Permission> = []

    package init(name: String, purpose: String, granted: Set<Permission> = []) {
        self.name = name
        self.purpose = purpose
        self.granted = granted
    }
}

/// Whether a client may write a type. There is no such answer for reading: a refusal there looks like no data.
public enum WriteStatus: Sendable {
    /// The person has not answered.
    case notDetermined
    /// The person said no.
    case refused
    /// The person said yes.
    case granted
}
