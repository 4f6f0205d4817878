import Foundation
import HealthJSON

/// A stream with its kind found from its first bytes, already unwrapped from gzip and UTF-16 and past a byte-order mark.
struct Sniffed {
    enum Kind {
        case empty, zip, export, gpx, tcx, fit, json, table, otherXML, unknown
    }

    private static let headLength = 1 << 16

    let kind: Kind
    let source: any ByteSource
    /// How many bytes of the original to skip to get the same; nil where they had to be converted.
    private(set) var offsetInOriginal: Int?

    init(_ original: any ByteSource, mayUnwrap: Bool = true) throws {
        var head: [UInt8] = []
        // A damaged stream shows its damage again when it is read on; what came before it still tells the kind.
        do {
            while head.count < Self.headLength,
                case let more = try original.bytes(upTo: 512 << min(head.count / 512, 5)),
                !more.isEmpty
            { head += more }
        } catch is Damage where !head.isEmpty {}
        let whole = BufferedSource(head, then: original)
        let isWide =
            head.count >= 4 && (head[0] == 0) != (head[1] == 0) && (head[0] == 0) == (head[2] == 0)
            && (head[1] == 0) == (head[3] == 0)
        if head.count >= 12, head[8..<12].elementsEqual(".FIT".utf8) {
            (kind, source, offsetInOriginal) = (.fit, whole, 0)
        } else if mayUnwrap, head.starts(with: [0x1F, 0x8B]) {
            self = try Sniffed(InflatingSource(whole, .gzip), mayUnwrap: false)
            offsetInOriginal = nil
        } else if head.starts(with: [0xFF, 0xFE]) || head.starts(with: [0xFE, 0xFF])
            || (mayUnwrap && isWide)
        {
            self = try Sniffed(
                UTF16Source(whole, isBigEndian: head[0] == 0xFE || head[0] == 0), mayUnwrap: false)
            offsetInOriginal = nil
        } else {
            let skip = head.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
            (kind, source, offsetInOriginal) = (
                Self.kind(of: Array(head[skip...])), BufferedSource(head[skip...], then: original),
                skip
            )
        }
    }

    private static func kind(of head: [UInt8]) -> Kind {
        if head.starts(with: "PK".utf8), head.dropFirst(2).first ?? 3 < 8 { return .zip }
        switch head.first(where: { $0 > 0x20 || $0 == 0 }) {
        case nil: return .empty
        case UInt8(ascii: "{"), UInt8(ascii: "["): return .json
        case UInt8(ascii: "<"): return xmlKind(of: head)
        default: return TableReader.recognizes(head) ? .table : .unknown
        }
    }

    private static func xmlKind(of head: [UInt8]) -> Kind {
        var scanner = XMLScanner(BufferedSource(head))
        while let token = try? scanner.next(), token != .endOfFile {
            if token == .start {
                return ["HealthData": .export, "gpx": .gpx, "TrainingCenterDatabase": .tcx][
                    scanner.localName.string]
                    ?? .otherXML
            }
        }
        return head.firstRange(of: "DOCTYPE HealthData".utf8) == nil ? .otherXML : .export
    }
}
