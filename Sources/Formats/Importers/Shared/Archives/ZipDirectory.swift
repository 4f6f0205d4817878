import Platform

/// The list of files at a zip's end. libzip reads it whole, so its size is looked at first.
enum ZipDirectory {
    /// What an entry takes besides its path.
    static let entrySize = 46
    /// Room for about 50,000 files.
    static let allowance = Allowance(megabytes: 6, of: "file names; unzip it and import the folder")

    private static let endSignature: [UInt8] = Array("PK".utf8) + [5, 6]
    private static let sizeInEnd = 12..<16
    /// A zip of over 4 GB or 65,535 files has a locator too, which points to a wider record.
    private static let locatorSignature: [UInt8] = Array("PK".utf8) + [6, 7]
    private static let offsetInLocator = 8..<16
    private static let sizeInWideEnd = 40..<48
    /// Both records, and the longest comment after them.
    private static let tailLength = 65 * ByteCount.kilobyte

    /// A tail may have several records that look like an end, and libzip tries each.
    static func checkSize(in file: File) throws {
        let fileSize = UInt64(file.size ?? 0)
        let tail = try file.bytes(at: max(0, Int(fileSize) - tailLength), count: tailLength)
        var sizes = tail.ranges(of: endSignature).map {
            number(at: sizeInEnd, in: tail[$0.lowerBound...])
        }
        for locator in tail.ranges(of: locatorSignature) {
            let offset = number(at: offsetInLocator, in: tail[locator.lowerBound...])
            guard offset < fileSize else { continue }
            let record = try file.bytes(at: Int(offset), count: sizeInWideEnd.upperBound)
            sizes.append(number(at: sizeInWideEnd, in: record[...]))
        }
        // A size beyond the file's is chance or a placeholder, and libzip passes over it.
        let largest = sizes.filter { $0 < fileSize }.max() ?? 0
        var allowance = allowance
        try allowance.spend(Int(largest))
    }

    /// The lowest byte comes first.
    private static func number(at place: Range<Int>, in record: ArraySlice<UInt8>) -> UInt64 {
        let bytes = record.dropFirst(place.lowerBound).prefix(place.count)
        return bytes.reversed().reduce(0) { $0 << UInt8.bitWidth | UInt64($1) }
    }
}
