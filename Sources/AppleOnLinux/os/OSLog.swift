import Foundation
@_exported import os

public struct OSLog: Sendable {
    public static let `default` = OSLog(label: "")

    let label: String

    private init(label: String) { self.label = label }

    public init(subsystem: String, category: String) { label = "[\(subsystem):\(category)] " }
}

/// Each specifier takes the description of the next argument, with a precision where it has one.
public func os_log(
    _ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...
) {
    write(message, arguments, to: log, as: type)
}

public func os_log(
    _ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ arguments: Any...
) {
    write(message, arguments, to: log, as: type)
}

private func write(_ format: StaticString, _ arguments: [Any], to log: OSLog, as type: OSLogType) {
    var arguments = arguments[...]
    let text = format.description.replacing(
        #/%%|%(?<tags>\{[^}]*\})?\d*(?:\.(?<digits>\d+))?[lhqz]*[@a-zA-Z]/#
    ) {
        specifier in
        guard specifier.0 != "%%" else { return "%" }
        guard let argument = arguments.popFirst() else { return String(specifier.0) }
        if specifier.tags?.contains(#/private|sensitive/#) == true { return "<private>" }
        guard let digits = specifier.digits, let number = argument as? Double else {
            return String(describing: argument)
        }
        return String(format: "%.\(digits)f", number)
    }
    Logger(log).log(level: type, OSLogMessage(stringLiteral: text))
}
