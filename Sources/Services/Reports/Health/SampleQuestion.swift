import Foundation
import GenkiStore
import HealthJSON
import JSONText

/// Samples of a type, as they were recorded.
package struct SampleQuestion: Sendable {
    /// How a person names an order.
    package static let orderNames = ["start", "-start"]

    /// As the person wrote it.
    package let type: String
    package let range: TypedRange
    package var source: String?
    package var order: SampleOrder
    /// Nil for each sample's own.
    package var unit: HealthUnit?

    /// - Parameter sort: One of ``orderNames``; nil for the oldest first.
    package init(type: String, range: TypedRange, sort: String?) {
        self.type = type
        self.range = range
        order = sort == "-start" ? .newestFirst : .oldestFirst
    }

    /// Finds what the person's words mean in a store.
    @Sendable package func selection(in snapshot: Snapshot) throws -> SampleSelection {
        let type = try snapshot.type(named: type)
        if let unit, unit.isKnown, let own = type.canonicalUnit {
            // This fails for a unit of another dimension, before any sample has been written out.
            _ = try own.convert(1, to: unit)
        }
        var filter = try range.filter(in: snapshot)
        if let source {
            filter = filter && .source(source)
        }
        return SampleSelection(
            type: type, filter: filter, order: order, unit: unit, calendar: try snapshot.calendar())
    }
}

/// The samples that a ``SampleQuestion`` means. They may be millions, so they are read by the page
/// or one by one.
package struct SampleSelection: Sendable {
    package let type: SampleType
    package let filter: SampleFilter
    package let order: SampleOrder
    package let unit: HealthUnit?
    package let calendar: HealthCalendar

    /// - Parameter cursor: The last sample of the page before.
    package func page(from snapshot: Snapshot, limit: Int, after cursor: UUID? = nil) throws
        -> SamplePage
    {
        // One more than is wanted shows whether there is another page.
        let wanted = limit == .max ? limit : limit + 1
        let found = try snapshot.samples(
            of: type, matching: filter, order: order, limit: wanted, after: cursor)
        return SamplePage(samples: Array(found.prefix(limit)), hasMore: found.count > limit)
    }

    package func forEach(in snapshot: Snapshot, limit: Int?, _ body: (Sample) throws -> Void) throws
    {
        var count = 0
        try snapshot.forEachSample(of: type, matching: filter, order: order) { sample in
            guard count != limit else { return false }
            try body(sample)
            count += 1
            return true
        }
    }

    package func json(of sample: Sample) throws -> JSON {
        try sample.json(in: calendar, unit: unit)
    }
}

package struct SamplePage: Sendable {
    package let samples: [Sample]
    package let hasMore: Bool

    package init(samples: [Sample], hasMore: Bool) {
        self.samples = samples
        self.hasMore = hasMore
    }

    /// Where the next page starts; nil on the last.
    package var nextCursor: UUID? { hasMore ? samples.last?.id : nil }
}

extension Changes.Deletion {
    package var json: JSON { ["uuid": id.text, "type": type.identifier] }
}

extension Changes {
    package func json(in calendar: HealthCalendar) throws -> JSON {
        [
            "added": try added.map { try $0.json(in: calendar) },
            "deleted": deleted.map(\.json),
            "anchor": anchor.description,
            "hasMore": hasMore,
        ]
    }
}
