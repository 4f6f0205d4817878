import Foundation
import ImportSupport
import Platform

// All the unsafe code of the spool. Its files never leave the process that wrote them, so values go
// there as they lie in memory.

extension [UInt8] {
    mutating func append(bytesOf integer: some FixedWidthInteger & BitwiseCopyable) {
        Swift.withUnsafeBytes(of: integer) { append(contentsOf: $0) }
    }

    mutating func append(bytesOf id: UUID) {
        Swift.withUnsafeBytes(of: id.uuid) { append(contentsOf: $0) }
    }

    /// The integer that `append(bytesOf:)` put at the start.
    func leadingInteger<Integer: FixedWidthInteger & BitwiseCopyable>() -> Integer {
        precondition(count >= MemoryLayout<Integer>.size)
        return withUnsafeBytes { $0.loadUnaligned(as: Integer.self) }
    }
}

extension ArraySlice<UInt8> {
    /// The UUID that `append(bytesOf:)` put at the start.
    func leadingUUID() -> UUID {
        precondition(count >= MemoryLayout<uuid_t>.size)
        return UUID(uuid: withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) })
    }
}

/// A private file of plain values. Positions count values, not bytes.
final class PackedFile<Element: BitwiseCopyable> {
    private static var stride: Int { MemoryLayout<Element>.stride }

    private let file: File
    private(set) var count = 0

    init(in folder: String) throws {
        file = try File.scratch(in: folder)
    }

    func append(_ elements: [Element]) throws {
        try elements.withUnsafeBytes { try file.write($0, at: count * Self.stride) }
        count += elements.count
    }

    func elements(at positions: Range<Int>) throws -> [Element] {
        try Array(unsafeUninitializedCapacity: positions.count) { buffer, initializedCount in
            let bytes = UnsafeMutableRawBufferPointer(
                start: buffer.baseAddress, count: positions.count * Self.stride)
            let bytesRead = try file.read(into: bytes, at: positions.lowerBound * Self.stride)
            initializedCount = bytesRead / Self.stride
        }
    }
}

typealias SampleFile = PackedFile<PackedSample>
