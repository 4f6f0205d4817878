import Foundation
import HealthCore
import JSONText

/// Gathers a file's lines, and hands them on many at a time. `flush` it at the end.
package final class LineWriter {
    private static let flushLength = 256 * 1024

    private let emit: ([UInt8]) throws -> Void
    private var buffer: [UInt8] = []
    /// One for each field, since a sample may be recorded on another day than it began.
    private var starts: MomentWriter
    private var ends: MomentWriter
    private var creations: MomentWriter

    /// - Parameter style: That of the moments in the templates, as the calendar is theirs.
    package init(
        in calendar: HealthCalendar, style: HealthCalendar.MomentStyle = .iso,
        emit: @escaping ([UInt8]) throws -> Void
    ) {
        self.emit = emit
        starts = MomentWriter(in: calendar, style: style)
        ends = starts
        creations = starts
    }

    package func write(_ line: LineTemplate) throws {
        buffer += line.bytes
        try flushIfFull()
    }

    package func write(_ json: JSON) throws {
        json.write(to: &buffer)
        buffer.append(UInt8(ascii: "\n"))
        try flushIfFull()
    }

    /// Writes the line of a sample that differs from the template's only in its numbers.
    package func write(_ template: LineTemplate, with numbers: SampleNumbers) throws {
        template.bytes.withUnsafeBufferPointer { text in
            var done = 0
            for place in template.places {
                buffer += UnsafeBufferPointer(rebasing: text[done..<place.range.lowerBound])
                write(place.field, of: numbers)
                done = place.range.upperBound
            }
            buffer += UnsafeBufferPointer(rebasing: text[done...])
        }
        try flushIfFull()
    }

    package func flush() throws {
        defer { buffer.removeAll(keepingCapacity: true) }
        try emit(buffer)
    }

    private func write(_ field: LineTemplate.Field, of numbers: SampleNumbers) {
        let created = numbers.created ?? numbers.end
        switch field {
        case .id: numbers.id?.write(to: &buffer)
        case .start: starts.write(numbers.start, to: &buffer)
        case .end: ends.write(numbers.end, to: &buffer)
        case .value: numbers.value.writeShortestText(to: &buffer)
        case .created: creations.write(created, to: &buffer)
        case .createdToTheSecond: creations.write(created.rounded(.down), to: &buffer)
        }
    }

    private func flushIfFull() throws {
        if buffer.count >= Self.flushLength { try flush() }
    }
}
