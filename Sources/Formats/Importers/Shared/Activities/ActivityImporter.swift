import Foundation
import HealthCore
import ImportSupport

/// An importer of files that hold workouts, as watches and sports apps write them.
protocol ActivityImporter: Importer<InputFile> {
    var origin: Series.Origin { get }

    /// What a file with no workout lacks, such as "track with times".
    var nameOfWorkout: String { get }

    /// Adds each workout to the list. Where the file is damaged, that has what came before.
    func read(_ file: InputFile, into activities: inout [RecordedActivity]) throws
}

extension ActivityImporter {
    var nameOfWorkout: String { "recorded activity" }

    func read(_ file: InputFile, into job: ImportJob) throws {
        try read(file, into: job) { _ in }
    }

    /// - Parameter complete: Adds what is known of a workout from elsewhere.
    func read(
        _ file: InputFile, into job: ImportJob, complete: (inout RecordedActivity) -> Void
    ) throws {
        var activities: [RecordedActivity] = []
        var damage: Damage?
        do {
            try read(file, into: &activities)
        } catch let found as Damage where job.options.keepsPartial {
            damage = found
        }
        if file.isInArchive {
            job.findings.format = "Activity files"
        }
        var count = 0
        for var activity in activities {
            if activities.count == 1 { complete(&activity) }
            if try activity.add(to: job, origin: origin, fileName: file.name) { count += 1 }
        }
        if let damage { throw damage }
        if count == 0 { noteNoWorkout(in: file, &job.findings) }
    }

    private func noteNoWorkout(in file: InputFile, _ findings: inout FileFindings) {
        if file.isInArchive {
            findings.notImported["files with no workout", default: 0] += 1
        } else {
            findings.warn(
                "\(file.name): there is no workout in it, since it has no \(nameOfWorkout)")
        }
    }
}

extension RecordedActivity {
    /// - Returns: False where it has no times, and so is no workout.
    @discardableResult
    func add(to job: ImportJob, origin: Series.Origin, fileName: String) throws -> Bool {
        let place = fileName + (line.map { ", line \($0)" } ?? "")
        if let fault {
            job.findings.skip("\(place): skipped a workout: \(fault)")
            return true
        }
        let samples = samples { job.findings.warn("\(fileName): \($0)") }
        guard !samples.isEmpty else { return false }
        do {
            for sample in samples {
                try job.sink.append(sample, origin: origin)
            }
            job.activityCount += 1
        } catch let fault as any EntryFault {
            job.findings.skip("\(place): skipped a workout: \(fault.cause)")
        }
        return true
    }
}

extension Timestamp {
    /// GPX and TCX define their times as UTC, so there a missing offset is no guess.
    var dateAssumingUTC: Date { date ?? Date(utcMidnightOf: day) + (time ?? 0) }
}
