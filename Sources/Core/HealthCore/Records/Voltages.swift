/// An ECG's points as whole nanovolts, which hold an export's three decimals exactly.
package struct Voltages: Hashable, Sendable {
    private static let bytesPerPoint = MemoryLayout<Int32>.size
    private static let nanovoltsPerMicrovolt = 1000.0
    /// Over five minutes of a Watch's.
    package static let pointLimit = HealthRecord.attachmentLimit / bytesPerPoint

    private var nanovolts: [Int32] = []

    package init() {}

    /// Reads what ``bytes`` gave.
    package init(bytes: [UInt8]) {
        let count = bytes.count / Self.bytesPerPoint
        nanovolts = bytes.withUnsafeBytes { buffer in
            (0..<count).map {
                buffer.loadUnaligned(fromByteOffset: $0 * Self.bytesPerPoint, as: Int32.self)
            }
        }
    }

    /// Four bytes for each point, the lowest first.
    package var bytes: [UInt8] { nanovolts.withUnsafeBytes { Array($0) } }

    package var count: Int { nanovolts.count }

    package var microvolts: [Double] { nanovolts.map { Double($0) / Self.nanovoltsPerMicrovolt } }

    package mutating func append(microvolts: Double) throws(SampleFault) {
        guard count < Self.pointLimit else { throw .tooManyVoltages }
        guard let point = Int32(exactly: (microvolts * Self.nanovoltsPerMicrovolt).rounded()) else {
            throw .voltageOutOfRange
        }
        nanovolts.append(point)
    }
}
