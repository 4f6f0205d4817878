/// A stream whose beginning has been read to look at. A gzipped one is unwrapped first.
struct PeekedBytes {
    private static let headLength = 64 * ByteCount.kilobyte
    private static let gzipSignature: [UInt8] = [0x1F, 0x8B]

    let head: [UInt8]
    let rest: any ByteSource
    let wasGzipped: Bool

    init(_ source: any ByteSource) throws {
        let outerHead = try Self.head(of: source)
        wasGzipped = outerHead.starts(with: Self.gzipSignature)
        if wasGzipped {
            rest = InflatingSource(BufferedSource(outerHead, then: source), .gzip)
            head = try Self.head(of: rest)
        } else {
            rest = source
            head = outerHead
        }
    }

    private static func head(of source: any ByteSource) throws -> [UInt8] {
        var head: [UInt8] = []
        do {
            while head.count < headLength {
                let more = try source.someBytes(upTo: headLength - head.count)
                if more.isEmpty { break }
                head += more
            }
        } catch is Damage where !head.isEmpty {
            // What came before the damage still tells the format. Reading on shows it again.
        }
        return head
    }
}
