import Foundation

public struct OSLogType: Equatable, Sendable {
    let name: String

    public static let debug = OSLogType(name: "debug")
    public static let info = OSLogType(name: "info")
    public static let `default` = OSLogType(name: "notice")
    public static let error = OSLogType(name: "error")
    public static let fault = OSLogType(name: "fault")
}

/// Writes each message as a line on standard error.
public struct Logger: Sendable {
    private let label: String

    public init(_ log: OSLog = .default) { label = log.label }
    public init(subsystem: String, category: String) {
        self.init(OSLog(subsystem: subsystem, category: category))
    }

    public func log(level: OSLogType = .default, _ message: OSLogMessage) {
        try? FileHandle.standardError.write(
            contentsOf: Data("\(label)\(level.name): \(message.text)\n".utf8))
    }

    public func trace(_ message: OSLogMessage) { log(level: .debug, message) }
    public func debug(_ message: OSLogMessage) { log(level: .debug, message) }
    public func info(_ message: OSLogMessage) { log(level: .info, message) }
    public func notice(_ message: OSLogMessage) { log(message) }
    public func warning(_ message: OSLogMessage) { log(level: .error, message) }
    public func error(_ message: OSLogMessage) { log(level: .error, message) }
    public func critical(_ message: OSLogMessage) { log(level: .fault, message) }
    public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}
