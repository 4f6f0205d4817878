import Foundation
import HealthCore

/// A route's stored form, about twelve bytes a point.
///
/// Each point begins with a byte of flags: bits 0 to 5 say which optional fields it has, and bit 7
/// that it starts a segment. Then comes, for each field that it has, the change from that field's
/// last value as a zigzag varint.
package enum RouteCoding {
    /// In the order in which they are stored.
    private enum Field: Int, CaseIterable {
        case time, latitude, longitude
        case altitude, speed, course, horizontalAccuracy, verticalAccuracy, heartRate

        var stepsPerUnit: Double {
            switch self {
            case .latitude, .longitude: 1e7
            case .time, .altitude, .speed: 1e3
            case .course, .horizontalAccuracy, .verticalAccuracy: 1e2
            case .heartRate: 1
            }
        }

        /// Zero for the fields that every point has.
        var flag: UInt8 {
            let bit = rawValue - Field.altitude.rawValue
            return bit < 0 ? 0 : 1 << bit
        }

        func isPresent(in flags: UInt8) -> Bool { flags & flag == flag }
    }

    private static var segmentFlag: UInt8 { 0b1000_0000 }
    /// A larger value is a fault, and its steps could overflow.
    private static var valueLimit: Double { 1e12 }
    private static var generousPointLength: Int { 14 }

    package static func encode(_ points: [RoutePoint]) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(points.count * generousPointLength)
        var previousSteps = [Int](repeating: 0, count: Field.allCases.count)
        for point in points {
            let flagsIndex = bytes.count
            var flags = point.startsSegment ? segmentFlag : 0
            bytes.append(flags)
            @inline(__always)
            func put(_ field: Field, _ value: Double?) {
                guard let value, abs(value) < valueLimit else { return }
                let steps = Int((value * field.stepsPerUnit).rounded())
                Varint.append(steps - previousSteps[field.rawValue], to: &bytes)
                previousSteps[field.rawValue] = steps
                flags |= field.flag
            }
            put(.time, point.date.seconds)
            put(.latitude, point.latitude)
            put(.longitude, point.longitude)
            put(.altitude, point.altitude)
            put(.speed, point.speed)
            put(.course, point.course)
            put(.horizontalAccuracy, point.horizontalAccuracy)
            put(.verticalAccuracy, point.verticalAccuracy)
            put(.heartRate, point.heartRate)
            bytes[flagsIndex] = flags
        }
        return bytes
    }

    /// - Parameter step: Keeps only one point in so many, those that start a segment, and the last.
    package static func decode(_ bytes: [UInt8], keepingEvery step: Int = 1) -> [RoutePoint] {
        let fields = Field.allCases
        var points: [RoutePoint] = []
        var steps = [Int](repeating: 0, count: fields.count)
        var index = 0
        var pointNumber = 0
        while index < bytes.count {
            let flags = bytes[index]
            index += 1
            for field in fields where field.isPresent(in: flags) {
                guard let change = Varint.read(from: bytes, at: &index) else { return points }
                steps[field.rawValue] &+= change
            }
            let isLast = index == bytes.count
            if pointNumber.isMultiple(of: step) || flags & segmentFlag != 0 || isLast {
                points.append(point(steps: steps, flags: flags))
            }
            pointNumber += 1
        }
        return points
    }

    private static func point(steps: [Int], flags: UInt8) -> RoutePoint {
        func value(_ field: Field) -> Double { Double(steps[field.rawValue]) / field.stepsPerUnit }
        func optional(_ field: Field) -> Double? { field.isPresent(in: flags) ? value(field) : nil }
        var point = RoutePoint(
            date: Date(seconds: value(.time)), latitude: value(.latitude),
            longitude: value(.longitude), altitude: optional(.altitude))
        point.speed = optional(.speed)
        point.course = optional(.course)
        point.horizontalAccuracy = optional(.horizontalAccuracy)
        point.verticalAccuracy = optional(.verticalAccuracy)
        point.heartRate = optional(.heartRate)
        point.startsSegment = flags & segmentFlag != 0
        return point
    }
}

/// A signed number in as few bytes as it needs: seven bits to a byte, the lowest first.
///
/// Zigzag coding moves the sign to the lowest bit, so that small negative numbers are short too.
private enum Varint {
    private static var bitsPerByte: UInt { 7 }
    private static var valueBits: UInt8 { 0b0111_1111 }
    private static var moreFlag: UInt8 { 0b1000_0000 }

    static func append(_ number: Int, to bytes: inout [UInt8]) {
        let signMask = number >> (Int.bitWidth - 1)
        var rest = UInt(bitPattern: (number << 1) ^ signMask)
        while rest > valueBits {
            bytes.append(UInt8(truncatingIfNeeded: rest) | moreFlag)
            rest >>= bitsPerByte
        }
        bytes.append(UInt8(rest))
    }

    /// Nil where the bytes end first.
    static func read(from bytes: [UInt8], at index: inout Int) -> Int? {
        var zigzag: UInt = 0
        var shift: UInt = 0
        while index < bytes.count {
            let byte = bytes[index]
            index += 1
            zigzag |= UInt(byte & valueBits) << shift
            shift += bitsPerByte
            if byte & moreFlag == 0 {
                let signMask = -Int(zigzag & 1)
                return Int(zigzag >> 1) ^ signMask
            }
        }
        return nil
    }
}
