import Foundation
import HealthCore
import ImportSupport

/// Reads Strava's archive. Its list of activities says what each file's workout was, and is all
/// that there is of those that were typed in.
struct StravaArchiveImporter: Importer {
    private static let longestPath = 200

    let name = "Activity files"

    func recognizes(_ archive: Archive) throws -> Bool {
        try list(in: archive) != nil
    }

    func read(_ archive: Archive, into job: ImportJob) throws {
        guard let list = try list(in: archive) else { return }
        var listed: [String: RecordedActivity] = [:]
        var withoutFiles: [RecordedActivity] = []
        var allowance = ActivityAllowance(pointLimit: job.options.limits.points)
        try archive.withFile(list) { file in
            guard let separator = try StravaColumns.separator(of: file) else { return }
            let entries = EntryWriter(for: file, job: job)
            let table = try Table<StravaColumns>(separator: separator, entries: entries)
            try table.forEachEntry { row in
                let fileName = ArchiveEntry.fileName(
                    in: row[row.columns.file].cut(to: Self.longestPath))
                let activity = try table.activity(in: row)
                try allowance.spend(on: activity)
                if let displaced = listed.updateValue(activity, forKey: fileName) {
                    withoutFiles.append(displaced)
                }
            }
        }
        for (index, entry) in archive.entries.enumerated() where entry.path != list.path {
            try job.options.progress(index, archive.entries.count)
            if try read(entry, of: archive, listedAs: listed[entry.fileName], into: job) {
                listed[entry.fileName] = nil
            }
        }
        for activity in (withoutFiles + listed.values).sorted(by: { $0.line ?? 0 < $1.line ?? 0 }) {
            try activity.add(to: job, origin: .activityList, fileName: archive.name(of: list))
        }
    }

    /// - Returns: Whether the file gave a workout. One that is damaged keeps out no other.
    private func read(
        _ entry: ArchiveEntry, of archive: Archive, listedAs listed: RecordedActivity?,
        into job: ImportJob
    ) throws -> Bool {
        let earlierCount = job.activityCount
        do {
            let file = try archive.open(entry)
            let importers = ImporterList.all.compactMap { $0 as? any ActivityImporter }
            guard let importer = try importers.first(where: { try $0.recognizes(file) }) else {
                job.findings.notImported["files of other kinds", default: 0] += 1
                return false
            }
            try importer.read(file, into: job) { activity in
                if let listed { activity.complete(from: listed) }
            }
        } catch let damage as Damage {
            job.findings.skip("\(archive.name(of: entry)): the file is damaged: \(damage.cause)")
        }
        return job.activityCount > earlierCount
    }

    private func list(in archive: Archive) throws -> ArchiveEntry? {
        try archive.entries.first { entry in
            try entry.fileName == "activities.csv"
                && archive.withFile(entry, StravaListImporter().recognizes)
        }
    }
}

/// Reads Strava's list of activities where it comes without their files.
struct StravaListImporter: TableImporter {
    func read(_ table: Table<StravaColumns>) throws {
        let entries = table.entries
        try table.forEachEntry { row in
            try table.activity(in: row).add(
                to: entries.job, origin: .activityList, fileName: entries.file.name)
        }
    }
}

extension RecordedActivity {
    /// The person may have corrected the activity on Strava, so the list's word for it holds.
    fileprivate mutating func complete(from listed: RecordedActivity) {
        if let known = listed.activity, known != .other { activity = known }
        name = listed.name ?? name
        if distance ?? 0 == 0, points.count < 2 { distance = listed.distance }
    }
}
