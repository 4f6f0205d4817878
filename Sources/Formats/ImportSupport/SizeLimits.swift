/// The limits that differ by how a file arrives. A server must bound what one request can take,
/// and the person's own files may be as large as real ones get.
package struct SizeLimits: Sendable {
    package static let ofFiles = SizeLimits(
        points: 2_000_000, series: 200_000, fitMegabytes: 256, samplesInMonth: .max)
    package static let ofUploads = SizeLimits(
        points: 200_000, series: 25_000, fitMegabytes: 32, samplesInMonth: 400_000)

    /// In a route, and in one activity file.
    package let points: Int
    /// Combinations of type, source and device.
    package var series: Int
    package let fitMegabytes: Int
    /// Of one type. The store holds about a month's in memory while it counts them.
    package let samplesInMonth: Int

    /// A changes file has each route as one string.
    package var encodedRouteLength: Int {
        let bytesPerPoint = 32
        return points * bytesPerPoint
    }
}
