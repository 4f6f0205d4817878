import Foundation
import HealthCore
import ImportSupport

/// An importer of files that hold workouts, as watches and sports apps write them.
protocol ActivityImporter: Importer<InputFile> {
    var origin: Series.Origin { get }

    /// What a file with no workout lacks, such as "track with times".
    var nameOfWorkout: String { get }

    func activities(in file: InputFile) throws -> [RecordedActivity]
}

extension ActivityImporter {
    /// Half of a workout would pass for a whole one.
    var canKeepPartOfInput: Bool { false }

    var nameOfWorkout: String { "recorded activity" }

    func read(_ file: InputFile, into job: ImportJob) throws {
        let workouts = try activities(in: file).filter { $0.span != nil }
        if file.isInArchive {
            job.findings.format = "Activity files"
        }
        for workout in workouts {
            try add(workout, of: file, to: job)
        }
        guard workouts.isEmpty else { return }
        if file.isInArchive {
            job.findings.notImported["files with no workout", default: 0] += 1
        } else {
            job.findings.warn(
                "\(file.name): there is no workout in it, since it has no \(nameOfWorkout)")
        }
    }

    private func add(_ activity: RecordedActivity, of file: InputFile, to job: ImportJob) throws {
        let samples = activity.samples { job.findings.warn("\(file.name): \($0)") }
        do {
            for sample in samples {
                try job.sink.append(sample, origin: origin)
            }
            job.activityCount += 1
        } catch let fault as SampleFault {
            let line = activity.line.map { ", line \($0)" } ?? ""
            job.findings.skip("\(file.name)\(line): skipped a workout: \(fault)")
        }
    }
}

extension Timestamp {
    /// GPX and TCX define their times as UTC, so there a missing offset is no guess.
    var dateAssumingUTC: Date { date ?? Date(utcMidnightOf: day) + (time ?? 0) }
}
