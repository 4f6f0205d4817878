import Foundation
import HealthCore
import JSONText

/// What differs between samples of one source that follow each other. Times are seconds since 2001.
package struct SampleNumbers {
    package var id: UUID?
    package var start: Double
    package var end: Double
    package var value: Double
    package var created: Double?

    package init(id: UUID?, start: Double, end: Double, value: Double, created: Double?) {
        self.id = id
        self.start = start
        self.end = end
        self.value = value
        self.created = created
    }
}

/// One sample's text in a file, and the places of its ``SampleNumbers`` in that.
///
/// Nearly all of a file's samples differ from an earlier one only in those places. So a format is
/// written and read in full only for the first of them, and the others go by its template.
package struct LineTemplate {
    package enum Field {
        case id, start, end, value, created
        /// For a format that has no fractions there.
        case createdToTheSecond

        /// The field that a sample's JSON has under a key. A category's value is no number that
        /// varies, since its name goes with it.
        package init?(key: String, of kind: SampleType.Kind) {
            switch key {
            case "uuid": self = .id
            case "start": self = .start
            case "end": self = .end
            case "created": self = .created
            case "value" where kind == .quantity: self = .value
            default: return nil
            }
        }
    }

    package struct Place {
        package let field: Field
        package let range: Range<Int>

        package init(of field: Field, in range: Range<Int>) {
            self.field = field
            self.range = range
        }
    }

    package var bytes: [UInt8]
    /// From left to right.
    package private(set) var places: [Place]

    package init(_ bytes: [UInt8] = [], places: [Place] = []) {
        self.bytes = bytes
        self.places = places
    }

    /// A line of JSON Lines.
    package init(json: JSON, of kind: SampleType.Kind) {
        self.init(Array("{".utf8))
        for (index, member) in json.members.enumerated() {
            if index > 0 { append(",") }
            JSON.string(member.key).write(to: &bytes)
            append(":")
            let start = bytes.count
            member.value.write(to: &bytes)
            guard let field = Field(key: member.key, of: kind) else { continue }
            let quote = member.value.string == nil ? 0 : 1
            places.append(Place(of: field, in: start + quote..<bytes.count - quote))
        }
        append("}\n")
    }

    /// - Parameter field: The one that the text is of, if any.
    package mutating func append(_ text: String, as field: Field? = nil) {
        let start = bytes.count
        var text = text
        text.withUTF8 { bytes += $0 }
        if let field { places.append(Place(of: field, in: start..<bytes.count)) }
    }
}
