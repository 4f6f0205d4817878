import Foundation
import HealthCore

/// Reads the pulse that a Garmin watch takes all day. Its archive has that nowhere else.
struct FITMonitoringImporter: Importer {
    /// Enough for the message that says what the file is, which comes first.
    private static let searchedLength = 512

    let name = "FIT monitoring"

    func recognizes(_ file: InputFile) -> Bool {
        guard FITDecoder.hasSignature(file.head[...]) else { return false }
        var isMonitoring = false
        let beginning = Array(file.head.prefix(Self.searchedLength))
        // The beginning breaks off, of course.
        try? FITDecoder.decode(beginning, pointLimit: file.settings.limits.points) { contents in
            isMonitoring = isMonitoring || contents.fileID?.isMonitoring == true
        }
        return isMonitoring
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        var pulses: [FITContents.Pulse] = []
        // Nothing is added before the checksum has been seen.
        try FITDecoder.decode(file) { pulses += $0.pulses }

        let download = Download(from: .garmin, beginningWith: file, job: job)
        for pulse in pulses {
            try download.add(pulse.rate, "count/min", of: .heartRate, at: pulse.date)
        }
        try download.finish()
    }
}
