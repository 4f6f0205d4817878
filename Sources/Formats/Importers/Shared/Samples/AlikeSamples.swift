import Foundation
import HealthCore
import HealthJSON
import ImportSupport

extension EntryWriter {
    /// Adds the samples of lines that are like this one's. Nil where it has more than its numbers
    /// that is its own.
    func taker(ofSamplesLike model: Sample) throws -> AlikeLines.Taker? {
        guard model.type.isQuantityOrCategory, model.detailJSON == nil else { return nil }
        let series = try ValidSeries(Series(of: model, origin: .table))
        let metadata = try job.sink.keep(model.metadata)
        let categoryValue = model.category.map { Double($0.rawValue) }
        return { [self, calendar] line in
            guard let start = line.start, let value = categoryValue ?? line.value else {
                return false
            }
            var sample = PackedSample(
                start: start.date(in: calendar).seconds,
                end: (line.end ?? start).date(in: calendar).seconds, value: value,
                created: line.created?.date(in: calendar).seconds)
            sample.metadata = metadata
            guard (try? series.check(sample)) != nil else { return false }
            try job.packedSamples.append(sample, to: series)
            if line.id != nil { noteOffset(ofOwnSampleStarting: start) }
            return true
        }
    }
}
