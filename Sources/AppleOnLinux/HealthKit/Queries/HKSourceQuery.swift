import GenkiStore

public final class HKSourceQuery: HKQuery, @unchecked Sendable {
    private let storeQuery: SourceStoreQuery
    private let completionHandler: @Sendable (HKSourceQuery, Set<HKSource>?, (any Error)?) -> Void

    @preconcurrency public init(
        sampleType: HKSampleType, samplePredicate: NSPredicate?,
        completionHandler: @escaping @Sendable (HKSourceQuery, Set<HKSource>?, (any Error)?) -> Void
    ) {
        storeQuery = SourceStoreQuery(selection: SampleSelection(sampleType, samplePredicate))
        self.completionHandler = completionHandler
        super.init(objectType: sampleType, predicate: samplePredicate)
    }

    override func run(in app: HealthApp) async {
        await deliver(storeQuery, in: app) { sources, error in
            self.completionHandler(self, sources.map(Set.init), error)
        }
    }
}

struct SourceStoreQuery: StoreQuery {
    let selection: SampleSelection

    var types: [HKObjectType] { [selection.type] }

    func answer(in snapshot: Snapshot) throws -> [HKSource] {
        try snapshot.sources(of: selection.type.stored).compactMap { source in
            let matches = try selection.objects(in: snapshot, and: .source(source.name), limit: 1)
            return matches.first?.source
        }
    }
}
