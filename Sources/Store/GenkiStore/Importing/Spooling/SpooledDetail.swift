import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// A sample's detail in the spool. Its blob is the reference to its route, and then its JSON.
struct SpooledDetail {
    private static let openingOfID = Array(#"{"\#(SampleDetail.externalIDKey)":""#.utf8)

    let json: String
    let route: BlobReference

    var hasRoute: Bool { route != .noBlob }

    /// The external identifier, where the detail has nothing else. A phone sends one with every
    /// sample, and those are spared the parsing and the table `detail`.
    var soleExternalID: String? {
        let opening = Self.openingOfID
        guard json.utf8.starts(with: opening) else { return nil }
        let id = json.utf8.dropFirst(opening.count).dropLast(#""}"#.utf8.count)
        return id.contains(UInt8(ascii: "\\")) ? nil : String(id)
    }

    static func encode(_ detail: JSON, route: BlobReference) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.append(bytesOf: route)
        detail.write(to: &bytes)
        return bytes
    }

    init(decoding bytes: [UInt8]) {
        route = bytes.leadingInteger()
        json = String(decoding: bytes.dropFirst(MemoryLayout<BlobReference>.size), as: UTF8.self)
    }
}
