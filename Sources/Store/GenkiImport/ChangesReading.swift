import GenkiStore
import HealthCore
import HealthJSON
import Importers
import JSONText

extension ChangesSpool {
    /// Reads a whole file of another store's changes.
    convenience init(reading file: JSONFile, named name: String, options: ImportJob.Options) throws
    {
        self.init(of: name, in: options.scratchFolder)
        do {
            try file.forEachSample(
                longestString: options.limits.encodedRouteLength, progress: options.progress
            ) { json, line in
                guard let (kind, add) = try add(json, line: line) else { return nil }
                return JSONFile.AlikeReader(of: kind) {
                    { line in try SampleNumbers(line).map(add) ?? false }
                }
            }
        } catch let error as JSONSyntaxError {
            guard options.keepsPartial else {
                throw HealthError(
                    .unreadableFile, "\(name), \(error). Nothing was changed.", remedy: .keepPartial
                )
            }
        }
    }
}

extension SampleNumbers {
    /// Nil where a moment has no offset, which those of a changes file must have.
    fileprivate init?(_ line: LineValues) {
        let created = line.created?.date
        guard let start = line.start?.date, let end = line.end?.date,
            created != nil || line.created == nil
        else { return nil }
        self.init(
            id: line.id, start: start.seconds, end: end.seconds, value: line.value ?? .nan,
            created: created?.seconds)
    }
}
