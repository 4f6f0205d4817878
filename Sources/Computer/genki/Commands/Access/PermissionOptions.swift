import CommandTable
import GenkiStore
import Wording

extension Option {
    static let read = Option("read", "TYPE,...", "Types to read; also routes, rings, or all")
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
                case "routes": permissions.insert(.readRoutes)
                case "rings": permissions.insert(.readActivitySummaries)
                default: permissions.insert(.read(try snapshot.type(named: name)))
                }
            }
            for name in arguments.list("write") {
                permissions.insert(
                    name == "all" ? .writeEverything : .write(try snapshot.type(named: name)))
            }
            return permissions
        }
    }
}

extension Set<Permission> {
    /// "read Steps, write Weight".
    var text: String { isEmpty ? noValue : sorted().map(\.description).joined(separator: ", ") }
}
