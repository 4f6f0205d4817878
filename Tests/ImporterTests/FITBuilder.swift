import Fixtures
import Foundation
import Importers

/// Makes a FIT file in which every field is four bytes wide.
struct FITBuilder {
    private static let epoch = Date(timeIntervalSince1970: 631_065_600)
    private var records: [UInt8] = []

    static func time(_ text: String) -> Int { Int(at(text).timeIntervalSince(epoch)) }

    mutating func message(_ number: UInt8, _ fields: [UInt8: Int]) {
        let sorted = fields.sorted { $0.key < $1.key }
        records += [0x40, 0, 0, number, 0, UInt8(sorted.count)]
        records += sorted.flatMap { [$0.key, 4, 0x86] }
        records += [0] + sorted.flatMap { Self.bytes($0.value) }
    }

    mutating func session(
        from start: Int, minutes: Int = 30, sport: Int, subSport: Int = 0,
        _ more: [UInt8: Int] = [:]
    ) {
        let fields: [UInt8: Int] = [2: start, 5: sport, 6: subSport, 7: minutes * 60_000]
        message(18, fields.merging(more) { $1 })
    }

    /// Points ten seconds and about twelve metres apart.
    mutating func points(from start: Int, count: Int) {
        for index in 0..<count {
            message(20, [253: start + 10 * index, 0: 1 << 28 + 1300 * index, 1: 1 << 28])
        }
    }

    var bytes: [UInt8] {
        let file = [12, 16, 0, 0] + Self.bytes(records.count) + Array(".FIT".utf8) + records
        return file + Self.bytes(Int(FITDecoder.crc(of: file[...]))).prefix(2)
    }

    private static func bytes(_ value: Int) -> [UInt8] {
        (0..<4).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
}
