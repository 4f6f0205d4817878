import Foundation
import HealthCore
import HealthJSON

/// The numbers on a line of a file of samples, as they are written.
package struct LineValues {
    package var id: UUID?
    package var start: Timestamp?
    package var end: Timestamp?
    package var created: Timestamp?
    package var value: Double?
    /// Whether the value is written with a decimal point.
    var hasPoint = false
}

/// Reads the lines that differ from an earlier one only in their UUID, times and value.
///
/// The rest of such a line is compared with a ``LineTemplate`` and never parsed. Whatever is in the
/// least unusual is left to the file's own reader, so this decides nothing and reports nothing.
final class AlikeLines {
    /// Takes a line's values, or returns false to have the line read in full.
    typealias Taker = (LineValues) throws -> Bool

    struct Progress {
        var length = 0
        var lineCount = 0
    }

    private final class Model {
        let template: LineTemplate
        let take: Taker

        init(_ template: LineTemplate, take: @escaping Taker) {
            self.template = template
            self.take = take
        }
    }

    /// Only a few sources take turns at any time.
    private static let modelLimit = 16
    static let longestLine = 4 * ByteCount.kilobyte
    private static let longestField = 40

    /// The latest to be used is last.
    private var models: [Model] = []
    /// Where each field of the line in hand is.
    private var fields: [Bytes] = []

    /// - Parameters:
    ///   - template: Of a line that was read in full, with its line end.
    ///   - makeTaker: Is called only where other lines can go by the template.
    func learn(_ template: LineTemplate, _ makeTaker: () throws -> Taker?) rethrows {
        guard template.bytes.count <= Self.longestLine, template.isOneLine,
            template.bytes.withUnsafeBytes({ read($0, by: template) }) != nil,
            let taker = try makeTaker()
        else { return }
        models.append(Model(template, take: taker), keepingLast: Self.modelLimit)
    }

    func forget() { models = [] }

    /// Reads from the start of a line on, up to the first that is like no other.
    func read(_ text: Bytes) throws -> Progress {
        var progress = Progress()
        while let length = try readLine(text.part(progress.length..<text.count)) {
            progress.length += length
            progress.lineCount += 1
        }
        return progress
    }

    private func readLine(_ text: Bytes) throws -> Int? {
        for index in models.indices.reversed() {
            let model = models[index]
            guard let (values, length) = read(text, by: model.template) else { continue }
            if index < models.count - 1 { models.swapAt(index, index + 1) }
            return try model.take(values) ? length : nil
        }
        return nil
    }

    private func read(_ text: Bytes, by template: LineTemplate) -> (LineValues, length: Int)? {
        guard let length = findFields(in: text, by: template) else { return nil }
        var values = LineValues()
        for (index, place) in template.places.enumerated() {
            guard values.read(place.field, from: fields[index]) else { return nil }
        }
        return (values, length)
    }

    /// Fills `fields`. Each ends at the byte that follows it in the template.
    /// - Returns: The line's length.
    private func findFields(in text: Bytes, by template: LineTemplate) -> Int? {
        fields.removeAll(keepingCapacity: true)
        return template.bytes.withUnsafeBytes { model in
            var rest = text
            var done = 0
            for place in template.places {
                guard rest.skip(model.part(done..<place.range.lowerBound)) else { return nil }
                done = place.range.upperBound
                guard let field = rest.take(before: model[done], within: Self.longestField) else {
                    return nil
                }
                fields.append(field)
            }
            return rest.skip(model.part(done..<model.count)) ? text.count - rest.count : nil
        }
    }
}

extension LineTemplate {
    fileprivate var isOneLine: Bool {
        guard bytes.last == ASCII.lineFeed else { return false }
        let isPair = bytes.dropLast().last == ASCII.carriageReturn
        return !bytes.dropLast(isPair ? 2 : 1).contains {
            $0 == ASCII.lineFeed || $0 == ASCII.carriageReturn
        }
    }
}

extension LineValues {
    /// False where the text is not in the field's usual form.
    fileprivate mutating func read(_ field: LineTemplate.Field, from text: Bytes) -> Bool {
        switch field {
        case .id:
            id = UUID(text: text)
            return id != nil
        case .start:
            start = Timestamp(usual: text)
            return start != nil
        case .end:
            end = Timestamp(usual: text)
            return end != nil
        case .created, .createdToTheSecond:
            created = Timestamp(usual: text)
            return created != nil
        case .value:
            value = Double(plainDecimal: text)
            hasPoint = text.contains(UInt8(ascii: "."))
            return value != nil
        }
    }
}

extension Timestamp {
    /// Reads only what has its seconds where `2024-05-01T08:30:00` has them, and is on one line.
    fileprivate init?(usual text: Bytes) {
        let lastColon = "2024-05-01T08:30".utf8.count
        guard text.count > lastColon, text[lastColon] == UInt8(ascii: ":"),
            text.reduce(true, { $0 && $1 >= ASCII.space }),
            let stamp = WrittenDate.plainStamp(text)
        else { return nil }
        self = stamp
    }
}

extension Bytes {
    /// False where it does not begin with the other.
    fileprivate mutating func skip(_ prefix: Bytes) -> Bool {
        guard let own = baseAddress, let other = prefix.baseAddress, prefix.count <= count,
            memcmp(own, other, prefix.count) == 0
        else { return false }
        self = part(prefix.count..<count)
        return true
    }

    fileprivate mutating func take(before byte: UInt8, within limit: Int) -> Bytes? {
        guard let own = baseAddress, let found = memchr(own, Int32(byte), Swift.min(limit, count))
        else { return nil }
        let length = own.distance(to: UnsafeRawPointer(found))
        defer { self = part(length..<count) }
        return part(0..<length)
    }
}
