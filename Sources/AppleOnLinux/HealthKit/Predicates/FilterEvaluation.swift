import GenkiStore
import ImportSupport

extension SampleFilter.Node {
    /// What the store's SQL would say of a sample that is in hand.
    func holds(for sample: Sample) -> Bool {
        switch self {
        case .all(let nodes): nodes.allSatisfy { $0.holds(for: sample) }
        case .any(let nodes): nodes.contains { $0.holds(for: sample) }
        case .not(let node): !node.holds(for: sample)
        case .start(let comparison, let date): comparison.holds(sample.start, date)
        case .end(let comparison, let date): comparison.holds(sample.end, date)
        case .series(let test): test(Series(of: sample, origin: .saved))
        case .hasMetadata(let key): sample.metadata[key] != nil
        case .metadata(let key, let comparison, let value):
            comparison.holds(metadata: sample.metadata[key], value)
        case .quantity(let comparison, let quantity):
            comparison.holds(try? sample.quantity?.value(in: quantity.unit), quantity.value)
        case .number(let comparison, let number):
            comparison.holds(sample.storedValue, Double(number))
        case .ids(let ids): ids.contains(sample.id)
        // Only the workout knows its samples, so `PredicateCondition.partOf` stands for this.
        case .workout: false
        case .workoutFigure("distance", let comparison, let number):
            comparison.holds(sample.workout?.distance?.value(in: .meter), number)
        case .workoutFigure("energy", let comparison, let number):
            comparison.holds(sample.workout?.energy?.value(in: .kilocalorie), number)
        case .workoutFigure(_, let comparison, let number):
            comparison.holds(sample.duration, number)
        }
    }
}

extension SampleFilter.Comparison {
    func holds<Value: Comparable>(_ left: Value?, _ right: Value) -> Bool {
        guard let left else { return false }
        return switch self {
        case .equal: left == right
        case .notEqual: left != right
        case .less: left < right
        case .lessOrEqual: left <= right
        case .greater: left > right
        case .greaterOrEqual: left >= right
        }
    }

    fileprivate func holds(metadata left: MetadataValue?, _ right: MetadataValue) -> Bool {
        guard let left else { return false }
        return switch (left, right) {
        case (_, .text(let text)): holds(left.description, text)
        case (_, .number(let number)): holds(left.number, number)
        case (.date(let left), .date(let right)): holds(left, right)
        case (.quantity(let left), .quantity(let right)):
            holds(try? left.value(in: right.unit), right.value)
        default: false
        }
    }
}
