import Foundation

/// Nil also for a variable that is set but empty.
///
/// `ProcessInfo` would copy the whole environment at each call.
package func environmentVariable(_ name: String) -> String? {
    guard let characters = getenv(name) else { return nil }
    let value = String(cString: characters)
    return value.isEmpty ? nil : value
}
