/// Bytes that a sink holds for the length of an import.
package typealias BlobReference = UInt32

extension BlobReference {
    @inlinable package static var noBlob: Self { 0 }
}

/// A sample with no strings in it, so that millions can be sorted and written as they are.
package struct PackedSample: Sendable, BitwiseCopyable {
    /// The times are in seconds since 2001.
    package var start: Double
    package var end: Double
    package var value: Double
    /// NaN where unknown.
    package var created: Double
    /// The number that the sink gave its series.
    package var series: Int32
    package var metadata: BlobReference = .noBlob
    package var detail: BlobReference = .noBlob
    /// A record inside a correlation, which counts only if the file does not also have it on its
    /// own.
    package var isRepeat = false

    @inlinable
    package init(start: Double, end: Double, value: Double, created: Double, series: Int32) {
        self.start = start
        self.end = end
        self.value = value
        self.created = created
        self.series = series
    }
}
