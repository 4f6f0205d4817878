import CommandTable
import HealthCore

enum ExitStatus: Int32 {
    case done = 0
    case failed = 1
    case wrongUsage = 2
}

/// The command has said what went wrong; only the exit status is left.
struct AlreadyReported: Error {}

extension Error {
    /// The cause, and the command or flag that mends it.
    var terminalText: String {
        if self is CancellationError { return "Interrupted. Nothing was changed." }
        guard let remedy = (self as? HealthError)?.remedy else { return "\(self)" }
        return "\(self) \(remedy.terminalText)"
    }
}

extension Remedy {
    fileprivate var terminalText: String {
        switch self {
        case .keepPartial: "--partial keeps what can be read."
        case .nameEncoding: "--encoding names the right one, such as shift_jis or windows-1252."
        case .useAnotherStore: "Give it a folder of its own with --data."
        case .useAnotherStoreOrMerge: "Give it a store of its own with --data, or add --merge."
        case .checkStore: "Run `genki check`."
        case .repairStore: "`genki check --repair` works them out again."
        case .restoreBackup: "Put a backup in its place with `genki restore`."
        case .erase: "`genki erase` removes data by type, source or dates."
        case .freeSpace: "Free some space and try again."
        case .allowWriting: "It can still be read, and `genki backup` copies it elsewhere."
        case .listImports: "`genki imports` lists them."
        case .listWorkouts: "`genki workouts` lists them."
        case .listDrinks: "`genki caffeine drinks` lists them."
        case .listDoses: "`genki caffeine log` lists them."
        }
    }
}

/// Runs code that judges what the person typed. Its complaints about a value are then wrong usage,
/// which has another exit status than a failure.
func checkingUsage<Value>(_ body: () throws -> Value) throws -> Value {
    let aboutValues: [HealthError.Code] = [.invalid, .notFound, .incompatibleUnits]
    do {
        return try body()
    } catch let error as HealthError where aboutValues.contains(error.code) {
        throw UsageError(error.terminalText)
    }
}
