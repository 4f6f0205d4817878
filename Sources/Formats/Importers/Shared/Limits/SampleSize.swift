import HealthCore
import ImportSupport

/// Limits on the free text of one sample, which every page and answer that shows it must hold.
enum SampleSize {
    static let metadataLimit = 256 * ByteCount.kilobyte
    static let namesLimit = 256 * ByteCount.kilobyte

    static var tooMuchMetadata: BadEntry {
        BadEntry("it has more than \(metadataLimit / ByteCount.kilobyte) KB of metadata")
    }

    static func check(_ sample: Sample) throws {
        try check(sample.metadata)
        try check(Series(of: sample, origin: .table))
    }

    static func check(_ metadata: Metadata) throws {
        guard metadata.size <= metadataLimit else { throw tooMuchMetadata }
    }

    static func check(_ series: Series) throws {
        guard series.namesLength > namesLimit else { return }
        throw BadEntry(
            """
            its type, unit, source and device take more than \(namesLimit / ByteCount.kilobyte) KB
            """)
    }
}

extension Metadata {
    /// What an entry takes in memory besides its text.
    static var entrySize: Int { 64 }

    /// About how many bytes it takes in memory.
    var size: Int {
        reduce(0) { $0 + Self.entrySize + $1.key.utf8.count + $1.value.textLength }
    }
}

extension MetadataValue {
    fileprivate var textLength: Int {
        switch self {
        case .text(let text): text.utf8.count
        case .quantity(let quantity): quantity.unit.symbol.utf8.count
        case .number, .date: 0
        }
    }
}

extension Series {
    /// In bytes.
    var namesLength: Int {
        let own = [type.identifier, label, source.name, source.version, delivery.sender]
        let ofDevice = Device.fields.map { device?[keyPath: $0.path] }
        return (own + ofDevice).reduce(0) { $0 + ($1?.utf8.count ?? 0) }
    }
}
