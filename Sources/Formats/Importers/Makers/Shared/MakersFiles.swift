import Foundation
import HealthCore
import ImportSupport

/// The files of makers' downloads in a zip or a folder.
struct MakersFiles {
    /// Those of one maker.
    private struct Collection {
        var files: [(entry: ArchiveEntry, kinds: [Int])] = []
        var folders: Set<[Substring]> = []
        var repeats: Set<Repeat> = []

        /// The folder that has them all.
        var root: [Substring] {
            folders.reduce(folders.first ?? []) { zip($0, $1).prefix { $0 == $1 }.map(\.0) }
        }
    }

    /// Files of one kind, perhaps only of one date, that repeat others which are there.
    private struct Repeat: Hashable {
        let kind: Int
        let date: String?

        init(_ kind: Int, of maker: Maker, fileName: String) {
            self.kind = kind
            date = maker.files[kind].repeatsByDate ? fileName.dateInName : nil
        }
    }

    /// Those of activities and pictures, which are not worth opening twice.
    private static let otherEndings = [
        "gpx", "tcx", "fit", "xml", "zip", "jpg", "png", "txt", "pdf",
    ]
    private static let mostNames = 100

    private let archive: Archive
    /// By the maker's place in the list.
    private var collections: [Int: Collection] = [:]
    private var paths: Set<String> = []

    init(in archive: Archive) {
        self.archive = archive
        for entry in archive.entries {
            let ending = entry.fileName.replacing(".gz", with: "").split(separator: ".").last
            guard !Self.otherEndings.contains(String(ending ?? "")) else { continue }
            // A file that cannot be opened is named when its turn comes among the others.
            guard let clues = try? FileClues(archive.open(entry)), let match = MakersMatch(clues)
            else { continue }
            note(entry, match, clues)
        }
    }

    /// Nil where there are no such files.
    var format: String? {
        collections.keys.sorted().map { Maker.all[$0].name }.joined(separator: ", ").unlessEmpty
    }

    func contains(_ entry: ArchiveEntry) -> Bool { paths.contains(entry.path) }

    /// The maker among whose files another lies. No general reader should take it for its own.
    func maker(around entry: ArchiveEntry) -> Maker? {
        let folder = entry.folderParts
        let found = collections.sorted { $0.key < $1.key }.first { _, collection in
            // Below a flat download, a table is something else that the person keeps there.
            let isFlat = collection.folders.count == 1 && entry.fileName.hasSuffix(".csv")
            return isFlat ? folder == collection.root : folder.starts(with: collection.root)
        }
        return found.map { Maker.all[$0.key] }
    }

    func read(into job: ImportJob) throws {
        var done = 0
        for (place, collection) in collections.sorted(by: { $0.key < $1.key }) {
            let maker = Maker.all[place]
            job.findings.format = maker.name
            job.activityCount += 1
            let first = try archive.open(collection.files[0].entry)
            let download = Download(from: maker, beginningWith: first, job: job)
            for kind in maker.files.indices {
                for (entry, kinds) in collection.files where kinds.contains(kind) {
                    try job.options.progress(min(done, paths.count), paths.count)
                    done += 1
                    if collection.repeats.contains(
                        Repeat(kind, of: maker, fileName: entry.fileName))
                    {
                        job.findings.notImported["files that repeat others", default: 0] += 1
                    } else {
                        try read(entry, asKind: kind, of: download)
                    }
                }
            }
            try download.finish()
        }
    }

    /// Counts a file of a maker's that Genki does not read, under its name less dates, numbers and
    /// e-mail addresses.
    static func passOver(_ entry: ArchiveEntry, of maker: Maker, in findings: inout FileFindings) {
        let name = entry.fileName.replacing(/^.*@[^_]*/, with: "")
        let parts = name.split { !$0.isLetter && !$0.isNumber }.dropLast()
        let words = parts.filter { $0.count(where: \.isNumber) < 2 && $0.count > 1 }
        let kind = words.drop { $0 == "com" || $0 == "samsung" }.joined(separator: " ").excerpt
        let hasRoom = !kind.isEmpty && findings.notImported.count < mostNames
        let title = "\(maker.name): \(kind)"
        let isNamed = hasRoom || findings.notImported[title] != nil
        findings.notImported[isNamed ? title : "files of other kinds", default: 0] += 1
    }

    private mutating func note(_ entry: ArchiveEntry, _ match: MakersMatch, _ clues: FileClues) {
        let maker = Maker.all[match.maker]
        var collection = collections.removeValue(forKey: match.maker) ?? Collection()
        collection.files.append((entry, match.kinds))
        collection.folders.insert(entry.folderParts)
        for kind in maker.files.indices where maker.files[kind].repeats?(clues) == true {
            collection.repeats.insert(Repeat(kind, of: maker, fileName: entry.fileName))
        }
        collections[match.maker] = collection
        paths.insert(entry.path)
    }

    /// One damaged file does not keep out the others.
    private func read(_ entry: ArchiveEntry, asKind kind: Int, of download: Download) throws {
        do {
            let file = try archive.open(entry)
            defer { download.job.findings.warn(aboutTextOf: file) }
            try download.read(file, asKind: kind)
        } catch let damage as Damage {
            download.job.findings.skip(
                "\(archive.name(of: entry)): \(damage.cause); kept what could be read")
        }
    }
}

extension String {
    /// The `2024-05-01` in a file's name.
    var dateInName: String? { firstMatch(of: /\d{4}-\d\d-\d\d/).map { String($0.output) } }
}
