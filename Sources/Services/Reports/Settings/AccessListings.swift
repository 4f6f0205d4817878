import Credentials
import GenkiStore
import JSONText

extension Snapshot {
    package func clientListing() throws -> Listing<ClientRecord> {
        Listing(try clients(), calendar: try calendar())
    }

    package func tokenListing() throws -> Listing<Token> {
        Listing(try tokens(), calendar: try calendar())
    }
}

extension ClientRecord: ListedRow {
    package static let keys = ["name", "purpose", "granted", "refused", "pending"]

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "name": name, "purpose": purpose, "granted": granted.json, "refused": refused.json,
            "pending": pending.json,
        ]
    }

    /// Everything that the client has asked for or been given.
    package var allPermissions: Set<Permission> { granted.union(refused).union(pending) }
}

extension Token: ListedRow {
    package static let keys = ["name", "read", "write", "lastContact", "lastError"]

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "name": name,
            "read": permissions.subjects(writing: false),
            "write": permissions.subjects(writing: true),
            "lastContact": lastContact.map { calendar.isoText($0.wholeSecond) },
            "lastError": lastError,
        ]
    }
}

extension Set<Permission> {
    fileprivate var json: JSON {
        ["read": subjects(writing: false), "write": subjects(writing: true)]
    }

    fileprivate func subjects(writing: Bool) -> [String] {
        let everything = Permission.readEverything.subject
        return sorted().filter { $0.writes == writing }.map {
            $0.subject == everything ? "all" : $0.subject
        }
    }
}
