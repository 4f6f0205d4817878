import HealthCore
import ImportSupport
import JSONText
import Platform

/// A file of JSON or JSON Lines that can be read more than once.
package struct JSONFile: Sendable {
    enum Kind {
        case autoExport, healthConnect, shortcut, samples, changes
    }

    private let file: File
    private let start: Int

    init(_ file: File, from start: Int) {
        self.file = file
        self.start = start
    }

    func reader() -> JSONReader {
        JSONReader { [file, start] in try file.bytes(at: start + $0, count: 1 << 18) }
    }

    /// Calls `body` with each value of JSON Lines, or each element of one array, and its line.
    package func forEachRecord(_ body: (JSON, _ line: Int) throws -> Void) throws {
        var reader = reader()
        func take(_ reader: inout JSONReader) throws {
            _ = try reader.peek()
            let line = reader.line
            try body(reader.value(), line)
        }
        while let first = try reader.peek() {
            if first == UInt8(ascii: "[") { try reader.elements(take) } else { try take(&reader) }
        }
    }

    /// Tells the kind from the first key that only one kind has.
    func kind() throws -> Kind? {
        struct Found: Error { let kind: Kind }
        var reader = reader()
        do {
            if try reader.peek() == UInt8(ascii: "[") {
                try reader.elements {
                    if try $0.value()["type"].string != nil {
                        throw Found(kind: .samples)
                    } else {
                        throw Damage("")
                    }
                }
                return .samples
            }
            try reader.members { reader, key in
                switch key {
                case "data" where try reader.peek() == UInt8(ascii: "{"), "metrics", "workouts":
                    throw Found(kind: .autoExport)
                case "totals", "samples": throw Found(kind: .shortcut)
                case "format":
                    if try reader.value().string == changeFileFormat { throw Found(kind: .changes) }
                case "uuid", "type": throw Found(kind: .samples)
                case _
                where try key == "app_version"
                    || (HealthConnectReader.knows(key) && reader.peek() == UInt8(ascii: "[")):
                    throw Found(kind: .healthConnect)
                default: try reader.skipValue()
                }
            }
        } catch let found as Found {
            return found.kind
        } catch let error as JSONSyntaxError {
            throw Damage(error.description)
        } catch is Damage {}
        return nil
    }
}
