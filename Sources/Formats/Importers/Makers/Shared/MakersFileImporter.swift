import Foundation
import HealthCore
import ImportSupport

/// Reads one file of a maker's download, where it comes alone.
struct MakersFileImporter: Importer {
    let name = Maker.all.map(\.name).joined(separator: ", ")
    /// In an archive, ``MakersFiles`` has read them together.
    let isReadAmongOtherFiles = false

    func recognizes(_ file: InputFile) throws -> Bool {
        try !file.isInArchive && MakersMatch(FileClues(file)) != nil
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        guard let match = MakersMatch(try FileClues(file)) else { return }
        let maker = Maker.all[match.maker]
        job.findings.format = maker.name
        // A pipe can be read only once, and a file may be of two kinds.
        _ = try file.onDisk()
        let download = Download(from: maker, beginningWith: file, job: job)
        for kind in match.kinds { try download.read(file, asKind: kind) }
        try download.finish()
    }
}

/// The first maker that knows a file, and the kinds that it is of, by their places.
struct MakersMatch {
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
