import GenkiStore

public final class HKCorrelationQuery: HKQuery, @unchecked Sendable {
    public let correlationType: HKCorrelationType
    public let samplePredicates: [HKSampleType: NSPredicate]?
    private let completion: @Sendable (HKCorrelationQuery, [HKCorrelation]?, (any Error)?) -> Void

    @preconcurrency public init(
        type: HKCorrelationType, predicate: NSPredicate?,
        samplePredicates: [HKSampleType: NSPredicate]?,
        completion: @escaping @Sendable (HKCorrelationQuery, [HKCorrelation]?, (any Error)?) -> Void
    ) {
        correlationType = type
        self.samplePredicates = samplePredicates
        self.completion = completion
        super.init(objectType: type, predicate: predicate)
    }

    override func run(in app: HealthApp) async {
        let storeQuery = CorrelationStoreQuery(
            selection: SampleSelection(correlationType, predicate),
            members: (samplePredicates ?? [:]).mapValues { PredicateCondition($0) })
        await deliver(storeQuery, in: app) { correlations, error in
            self.completion(self, correlations, error)
        }
    }
}

private struct CorrelationStoreQuery: StoreQuery {
    let selection: SampleSelection
    /// For each of these types, a correlation needs a member, and all such members must meet the
    /// condition.
    let members: [HKSampleType: PredicateCondition]

    var types: [HKObjectType] { Array(members.keys) }

    func answer(in snapshot: Snapshot) throws -> [HKCorrelation] {
        let correlations = try selection.objects(in: snapshot).compactMap { $0 as? HKCorrelation }
        return try correlations.filter(hasMatchingMembers)
    }

    private func hasMatchingMembers(_ correlation: HKCorrelation) throws -> Bool {
        try members.allSatisfy { type, condition in
            let found = correlation.objects(for: type)
            return try !found.isEmpty && found.allSatisfy(condition.holds)
        }
    }
}
