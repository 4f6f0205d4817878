import Foundation
import HealthCore

/// The reader of our output has gone, as `head` does. That is no failure.
package struct ClosedPipe: Error {}

extension HealthError {
    /// An error that ends with what the last system call reported.
    package static func system(
        _ code: Code, _ what: @autoclosure () -> String, number: Int32 = errno
    ) -> HealthError {
        let cause = String(cString: strerror(number)).lowercasingFirst
        let remedy: Remedy? =
            switch number {
            case ENOSPC, EDQUOT, EFBIG: .freeSpace
            default: nil
            }
        return HealthError(code, "\(what()): \(cause).", remedy: remedy)
    }
}
