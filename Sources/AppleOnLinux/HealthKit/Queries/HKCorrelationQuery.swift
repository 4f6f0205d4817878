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
        (correlationType, self.samplePredicates, self.completion) = (
            type, samplePredicates, completion
        )
        super.init(objectType: type, predicate: predicate)
    }

    override func run(in app: HealthApp) async {
        let question = CorrelationQuestion(
            selection: Selection(correlationType, predicate),
            members: (samplePredicates ?? [:]).mapValues { Condition($0) })
        await deliver(question, in: app) { self.completion(self, $0, $1) }
    }
}

private struct CorrelationQuestion: Question {
    let selection: Selection
    /// For each of these types, a correlation needs a member, and all such members must meet the condition.
    let members: [HKSampleType: Condition]

    var types: [HKObjectType] { Array(members.keys) }

    func answer(in snapshot: Snapshot) throws -> [HKCorrelation] {
        try selection.objects(in: snapshot).compactMap { $0 as? HKCorrelation }.filter {
            correlation in
            try members.allSatisfy { type, condition in
                let found = correlation.objects(for: type)
                return try !found.isEmpty && found.allSatisfy(condition.holds)
            }
        }
    }
}
