import GenkiStore

public final class HKSourceQuery: HKQuery, @unchecked Sendable {
    private let question: SourceQuestion
    private let completionHandler: @Sendable (HKSourceQuery, Set<HKSource>?, (any Error)?) -> Void

    @preconcurrency public init(
        sampleType: HKSampleType, samplePredicate: NSPredicate?,
        completionHandler: @escaping @Sendable (HKSourceQuery, Set<HKSource>?, (any Error)?) -> Void
    ) {
        question = SourceQuestion(selection: Selection(sampleType, samplePredicate))
        self.completionHandler = completionHandler
        super.init(objectType: sampleType, predicate: samplePredicate)
    }

    override func run(in app: HealthApp) async {
        await deliver(question, in: app) { self.completionHandler(self, $0.map(Set.init), $1) }
    }
}

struct SourceQuestion: Question {
    let selection: Selection

    var types: [HKObjectType] { [selection.type] }

    func answer(in snapshot: Snapshot) throws -> [HKSource] {
        try snapshot.sources(of: selection.type.stored).compactMap {
            try selection.objects(in: snapshot, and: .source($0.name), limit: 1).first?.source
        }
    }
}
