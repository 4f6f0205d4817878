public protocol HKAsyncQuery {
    associatedtype Output

    func result(for healthStore: HKHealthStore) async throws -> Output
}

public protocol HKAsyncSequenceQuery {
    associatedtype Sequence: AsyncSequence

    func results(for healthStore: HKHealthStore) -> Sequence
}
