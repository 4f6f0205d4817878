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
    // `%%`, or `%` with optional tags in braces, a width, a precision and a length, and a letter.
    let specifier = #/%%|%(?<tags>\{[^}]*\})?\d*(?:\.(?<precision>\d+))?[lhqz]*[@a-zA-Z]/#
    let template = format.description
    var arguments = arguments[...]
    let text = template.replacing(specifier) { match in
        let whole = String(template[match.range])
        guard whole != "%%" else { return "%" }
        guard let argument = arguments.popFirst() else { return whole }
        if match.tags?.contains(#/private|sensitive/#) == true {
            return OSLogPrivacy.hiddenText
        }
        if let precision = match.precision, let number = argument as? Double {
            return String(format: "%.\(precision)f", number)
        }
        return String(describing: argument)
    }
    Logger(log).log(level: type, OSLogMessage(stringLiteral: text))
}
