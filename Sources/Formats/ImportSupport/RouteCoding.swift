import Foundation
import HealthCore

/// A route's stored form, about twelve bytes a point.
///
/// Each point is a byte of flags (bits 0 to 5: which optional fields follow; bit 7: it starts a segment) and then, for
/// time, latitude, longitude and each optional field, the change from that field's last value as a zigzag varint.
package enum RouteCoding {
    private static let segmentFlag: UInt8 = 0x80
    /// Steps per unit, in the order of the fields.
    private static let scales: [Double] = [1e3, 1e7, 1e7, 1e3, 1e3, 1e2, 1e2, 1e2, 1]

    package static func encode(_ points: [RoutePoint]) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(points.count * 14)
        var previous = [Int](repeating: 0, count: scales.count)
        let scales = scales
        for point in points {
            let flagsIndex = bytes.count
            bytes.append(point.startsSegment ? segmentFlag : 0)
            func put(_ field: Int, _ value: Double?) {
                guard let value, abs(value) < 1e12 else { return }
                if field >= 3 { bytes[flagsIndex] |= 1 << (field - 3) }
                let steps = Int((value * scales[field]).rounded())
                let change = steps - previous[field]
                previous[field] = steps
                var rest = UInt(bitPattern: change << 1 ^ change >> 63)
                while rest >= 0x80 {
                    bytes.append(UInt8(rest & 0x7F) | 0x80)
                    rest >>= 7
                }
                bytes.append(UInt8(rest))
            }
            put(0, point.date.seconds)
            put(1, point.latitude)
            put(2, point.longitude)
            put(3, point.altitude)
            put(4, point.speed)
            put(5, point.course)
            put(6, point.horizontalAccuracy)
            put(7, point.verticalAccuracy)
            put(8, point.heartRate)
        }
        return bytes
    }

    /// - Parameter step: Keeps only one point in so many, and those that start a segment.
    package static func decode(_ bytes: [UInt8], keepingEvery step: Int = 1) -> [RoutePoint] {
        var points: [RoutePoint] = []
        var totals = [Int](repeating: 0, count: scales.count)
        var (index, count) = (0, 0)
        let scales = scales
        while index < bytes.count {
            let flags = bytes[index]
            index += 1
            func has(_ field: Int) -> Bool { field < 3 || flags & (1 << (field - 3)) != 0 }
            for field in totals.indices where has(field) {
                var (raw, shift): (UInt, UInt) = (0, 0)
                repeat {
                    guard index < bytes.count else { return points }
                    raw |= UInt(bytes[index] & 0x7F) << shift
                    (index, shift) = (index + 1, shift + 7)
                } while bytes[index - 1] >= 0x80
                totals[field] &+= Int(raw >> 1) ^ -Int(raw & 1)
            }
            count += 1
            guard (count - 1) % step == 0 || flags & segmentFlag != 0 || index == bytes.count else {
                continue
            }
            func value(_ field: Int) -> Double { Double(totals[field]) / scales[field] }
            func optional(_ field: Int) -> Double? { has(field) ? value(field) : nil }
            var point = RoutePoint(
                date: Date(seconds: value(0)), latitude: value(1), longitude: value(2),
                altitude: optional(3))
            (point.speed, point.course, point.heartRate) = (optional(4), optional(5), optional(8))
            (point.horizontalAccuracy, point.verticalAccuracy) = (optional(6), optional(7))
            point.startsSegment = flags & segmentFlag != 0
            points.append(point)
        }
        return points
    }
}
