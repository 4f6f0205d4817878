import GenkiStore

/// Asks what was added and deleted after an anchor.
struct AnchoredStoreQuery: StoreQuery {
    struct Answer {
        private(set) var added: [HKSample] = []
        private(set) var deleted: [HKDeletedObject] = []
        fileprivate(set) var anchor: HKQueryAnchor
        /// Two selections may both have an object. Nil where there is only one.
        private var ids: Set<UUID>?

        fileprivate init(anchor: HKQueryAnchor, selectionCount: Int) {
            self.anchor = anchor
            ids = selectionCount > 1 ? [] : nil
        }

        var count: Int { added.count + deleted.count }
        var isEmpty: Bool { count == 0 }

        fileprivate mutating func add(_ sample: HKSample) {
            if ids?.insert(sample.uuid).inserted ?? true { added.append(sample) }
        }

        fileprivate mutating func add(_ deletion: HKDeletedObject) {
            if ids?.insert(deletion.uuid).inserted ?? true { deleted.append(deletion) }
        }
    }

    /// A selection, with the filter that finds its samples among those of all types.
    private struct Part {
        let selection: SampleSelection
        let type: SampleType
        let filter: SampleFilter

        init(_ selection: SampleSelection, in snapshot: Snapshot) throws {
            let type = selection.type.stored
            self.selection = selection
            self.type = type
            filter = try selection.filter(in: snapshot) && SampleFilter(.series { $0.type == type })
        }
    }

    let selections: [SampleSelection]
    let anchor: HKQueryAnchor?
    let limit: Int

    var types: [HKObjectType] { selections.map(\.type) }

    func answer(in snapshot: Snapshot) throws -> Answer {
        let parts = try selections.map { try Part($0, in: snapshot) }
        let filter =
            parts.count == 1 ? parts[0].filter : SampleFilter(.any(parts.map(\.filter.node)))
        var answer = Answer(
            anchor: anchor ?? HKQueryAnchor(fromValue: 0), selectionCount: parts.count)
        // A host without its series takes a place on a page and gives no object, so one page may
        // not reach the limit.
        while room(in: answer) > 0 {
            let page = try snapshot.changes(
                of: Set(parts.map(\.type)), matching: filter, since: answer.anchor.stored(),
                limit: room(in: answer))
            for sample in page.added {
                for object in try objects(for: sample, among: parts, in: snapshot) {
                    answer.add(object)
                }
            }
            for deletion in page.deleted {
                for part in parts where part.type == deletion.type {
                    answer.add(part.selection.object(for: deletion))
                }
            }
            answer.anchor = HKQueryAnchor(page.anchor)
            if !page.hasMore { break }
        }
        return answer
    }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let next = AnchoredStoreQuery(selections: selections, anchor: previous.anchor, limit: limit)
        let answer = try next.answer(in: snapshot)
        return answer.isEmpty ? nil : answer
    }

    private func room(in answer: Answer) -> Int {
        limit > HKObjectQueryNoLimit ? limit - answer.count : .max
    }

    /// The sample itself, or its series, or both, as the selections ask.
    private func objects(for sample: Sample, among parts: [Part], in snapshot: Snapshot) throws
        -> [HKSample]
    {
        // A host may be on the page only for the sake of another selection.
        let isHost = selections.contains { $0.type.embeddedSeries?.host == sample.type }
        let needsRecheck = isHost && parts.count > 1
        var objects: [HKSample] = []
        for part in parts where part.type == sample.type {
            if needsRecheck {
                let onlySample = part.filter && SampleFilter(.ids([sample.id]))
                guard try snapshot.count(of: sample.type, matching: onlySample) > 0 else {
                    continue
                }
            }
            if let object = try part.selection.object(for: sample, in: snapshot) {
                objects.append(object)
            }
        }
        return objects
    }
}
