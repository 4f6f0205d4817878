import Foundation
import HealthCore
import ImportSupport
import JSONText

/// Reads a page of changes from Genki's own phone app. docs/phones.md has the format.
///
/// It is in no list of importers, since only `POST /api/v1/sync` takes it.
struct SyncPageImporter: JSONImporter {
    private static let mostDeletions = 50_000

    let name = "Genki for iPhone"

    func recognizes(clue: JSONClue) -> Bool { false }

    func read(_ json: JSONFile, into entries: EntryWriter) throws {
        let samples = SyncedSamples(entries: entries)
        var page = SyncPage()
        var reader = json.reader()
        try reader.members { reader, key in
            switch key {
            case "added":
                try entries.readEntries(at: &reader, of: key, samples.add(sample:))
            case "series":
                try reader.forEachEntry(samples.add(series:line:))
            case "totals":
                try entries.readEntries(at: &reader, of: key, samples.add(total:))
            case "deleted":
                try entries.readEntries(at: &reader, of: key) {
                    page.deletedIDs.append(try $0.healthKitID())
                    try Self.checkSize(of: page)
                }
            case "app":
                page.greeting = try reader.value()
            default:
                throw Damage("“\(key.excerpt)” is no part of a page")
            }
        }
        try reader.expectEnd()
        entries.job.findings.syncPage = page
    }

    private static func checkSize(of page: SyncPage) throws {
        guard page.deletedIDs.count > mostDeletions else { return }
        throw Damage("it has more than \(mostDeletions) deletions")
    }
}
