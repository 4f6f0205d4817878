import CommandTable
import GenkiStore
import Wording

extension Option {
    static let read = Option(
        "read", "TYPE,...", "Types to read; also routes, rings, records, or all (but records)")
    static let write = Option(
        "write", "TYPE,...",
        "Types to write; or all, which is nearly your own power: it can rewrite any sample")
}

extension Session {
    /// What `--read` and `--write` name.
    func permissions() async throws -> Set<Permission> {
        try await ask { [arguments] snapshot in
            var permissions: Set<Permission> = []
            for name in arguments.list("read") {
                switch name {
                case "all": permissions.insert(.readEverything)
                case "records": permissions.insert(.readRecords)
                case "routes": permissions.insert(.readRoutes)
                case "rings": permissions.insert(.readActivitySummaries)
                default:
                    permissions.formUnion(
                        try snapshot.type(named: name).withHalves.map(Permission.read))
                }
            }
            for name in arguments.list("write") {
                permissions.formUnion(
                    name == "all"
                        ? [.writeEverything]
                        : try snapshot.type(named: name).withHalves.map(Permission.write))
            }
            return permissions
        }
    }
}

extension SampleType {
    /// A blood pressure is read and written through its halves.
    fileprivate var withHalves: [SampleType] {
        self == .bloodPressure ? [self, .bloodPressureSystolic, .bloodPressureDiastolic] : [self]
    }
}

extension Set<Permission> {
    /// "read Steps, write Weight".
    var text: String { isEmpty ? noValue : sorted().map(\.description).joined(separator: ", ") }
}
