import Foundation
import HealthCore
import ImportSupport

/// Reads one file of a maker's download, where it comes alone.
struct MakersFileImporter: Importer {
    let name = Maker.all.map(\.name).joined(separator: ", ")
    /// In an archive, ``MakersFiles`` has read them together.
    let isReadAmongOtherFiles = false

    func recognizes(_ file: InputFile) throws -> Bool {
        try !file.isInArchive && Match(FileClues(file)) != nil
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        guard let match = Match(try FileClues(file)) else { return }
        let maker = Maker.all[match.maker]
        job.findings.format = maker.name
        // A pipe can be read only once, and a file may be of two kinds.
        _ = try file.onDisk()
        let download = Download(from: maker, beginningWith: file, job: job)
        for kind in match.kinds { try download.read(file, asKind: kind) }
        try download.finish()
    }
}

/// The files of makers' downloads in a zip or a folder.
struct MakersFiles {
    private struct Found {
        let entry: ArchiveEntry
        let kinds: [Int]
    }

    /// Those of activities and pictures, which are not worth opening twice.
    private static let otherEndings = [
        "gpx", "tcx", "fit", "xml", "zip", "jpg", "png", "txt", "pdf",
    ]
    private static let mostNames = 100

    private let archive: Archive
    /// By the maker's place in the list.
    private var found: [Int: [Found]] = [:]
    /// For each maker, the places of the kinds that only repeat others which are there.
    private var repeatedKinds: [Int: Set<Int>] = [:]
    private var paths: Set<String> = []
    /// For each maker, the folder that has all its files.
    private var folders: [Int: [Substring]] = [:]

    init(in archive: Archive) throws {
        self.archive = archive
        for entry in archive.entries {
            let ending = entry.fileName.replacing(".gz", with: "").split(separator: ".").last
            guard !Self.otherEndings.contains(String(ending ?? "")) else { continue }
            // A file that cannot be opened is named when its turn comes among the others.
            guard let clues = try? FileClues(archive.open(entry)), let match = Match(clues) else {
                continue
            }
            note(entry, match, clues)
        }
    }

    var isEmpty: Bool { paths.isEmpty }

    func contains(_ entry: ArchiveEntry) -> Bool { paths.contains(entry.path) }

    /// The maker in whose folder a file lies. No general reader should take that for its own.
    func maker(around entry: ArchiveEntry) -> Maker? {
        let folder = entry.folderParts
        return folders.keys.sorted().first { folder.starts(with: folders[$0] ?? []) }.map {
            Maker.all[$0]
        }
    }

    func read(into job: ImportJob) throws {
        var done = 0
        for (place, files) in found.sorted(by: { $0.key < $1.key }) {
            let maker = Maker.all[place]
            job.findings.format = found.keys.sorted().map { Maker.all[$0].name }.joined(
                separator: ", ")
            job.activityCount += 1
            let download = Download(
                from: maker, beginningWith: try archive.open(files[0].entry), job: job)
            for kind in maker.files.indices where repeatedKinds[place]?.contains(kind) != true {
                for file in files where file.kinds.contains(kind) {
                    try job.options.progress(min(done, paths.count), paths.count)
                    try read(file.entry, asKind: kind, of: download)
                    done += 1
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

    private mutating func note(_ entry: ArchiveEntry, _ match: Match, _ clues: FileClues) {
        found[match.maker, default: []].append(Found(entry: entry, kinds: match.kinds))
        paths.insert(entry.path)
        let kinds = Maker.all[match.maker].files
        repeatedKinds[match.maker, default: []].formUnion(
            kinds.indices.filter { kinds[$0].repeats?(clues) == true })
        let shared = zip(folders[match.maker] ?? entry.folderParts, entry.folderParts)
        folders[match.maker] = shared.prefix { $0 == $1 }.map(\.0)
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

/// The first maker that knows a file, and the kinds that it is of, by their places.
private struct Match {
    let maker: Int
    let kinds: [Int]

    init?(_ clues: FileClues) {
        for (place, maker) in Maker.all.enumerated() {
            let kinds = maker.files.indices.filter { maker.files[$0].matches(clues) }
            guard !kinds.isEmpty else { continue }
            self.maker = place
            self.kinds = kinds
            return
        }
        return nil
    }
}
