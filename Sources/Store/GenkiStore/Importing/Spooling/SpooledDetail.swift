import ImportSupport
import JSONText

/// A sample's detail in the spool. Its blob is the reference to its route, and then its JSON.
struct SpooledDetail {
    let json: String
    let route: BlobReference

    var hasRoute: Bool { route != .noBlob }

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
