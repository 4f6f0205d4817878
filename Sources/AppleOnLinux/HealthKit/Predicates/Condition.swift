import GenkiStore

/// What a predicate asks, in a form that can be given to the store.
indirect enum Condition: @unchecked Sendable {
    case all([Condition])
    case any([Condition])
    case not(Condition)
    /// Something that the store can test.
    case stored(SampleFilter.Node)
    /// To belong to a workout.
    case partOf(HKWorkout)
    case outsideCorrelations
    /// Something that only code can test, one object at a time.
    case test((Any?) -> Bool)
    /// A predicate that makes no sense, with the reason. A query that has it fails.
    case invalid(String)

    /// An extension's initializer cannot return a subclass, so predicates carry their conditions on the side.
    static let ofPredicates = SideTable<Condition>()

    init(_ predicate: NSPredicate?) {
        guard let predicate else {
            self = .all([])
            return
        }
        guard let compound = predicate as? NSCompoundPredicate else {
            self = Self.ofPredicates.value(for: predicate) ?? .test { predicate.evaluate(with: $0) }
            return
        }
        let parts = compound.subpredicates.map { Condition($0) }
        switch compound.compoundPredicateType {
        case .and: self = .all(parts)
        case .or: self = .any(parts)
        case .not: self = .not(.all(parts))
        }
    }

    /// The conditions that must all hold.
    var terms: [Condition] {
        if case .all(let parts) = self { parts.flatMap(\.terms) } else { [self] }
    }

    func holds(for object: Any?) throws -> Bool {
        switch self {
        case .all(let parts): try parts.allSatisfy { try $0.holds(for: object) }
        case .any(let parts): try parts.contains { try $0.holds(for: object) }
        case .not(let part): try !part.holds(for: object)
        case .stored(let node): (object as? HKObject).map { node.holds(for: $0.stored) } ?? false
        case .partOf(let workout): (object as? HKSample).map(workout.includes) ?? false
        case .outsideCorrelations:
            throw HKError(
                .errorInvalidArgument, "Only a query of samples knows their correlations.")
        case .test(let test): test(object)
        case .invalid(let reason): throw HKError(.errorInvalidArgument, reason)
        }
    }

    /// The store's filter. A part that only code can test becomes the list of the samples that pass it.
    func filter(for type: SampleType, in snapshot: Snapshot) throws -> SampleFilter {
        let scope = SampleFilter(
            .all(terms.compactMap { if case .stored(let node) = $0 { node } else { nil } }))
        func node(_ condition: Condition) throws -> SampleFilter.Node {
            switch condition {
            case .all(let parts): return .all(try parts.map(node))
            case .any(let parts): return .any(try parts.map(node))
            case .not(let part): return .not(try node(part))
            case .stored(let node): return node
            case .partOf(let workout): return .workout(workout.uuid)
            case .invalid(let reason): throw HKError(.errorInvalidArgument, reason)
            case .outsideCorrelations:
                let correlations = try [SampleType.bloodPressure, .food].flatMap {
                    try snapshot.samples(of: $0)
                }
                return .not(.ids(correlations.flatMap(\.members).map(\.id)))
            case .test(let test):
                var passing: [UUID] = []
                try snapshot.forEachSample(of: type, matching: scope) { sample in
                    if test(HKSample.wrapping(sample)) { passing.append(sample.id) }
                    return true
                }
                return .ids(passing)
            }
        }
        return SampleFilter(try node(self))
    }
}

extension NSPredicate {
    convenience init(_ condition: Condition) {
        self.init { object, _ in
            do { return try condition.holds(for: object) } catch {
                preconditionFailure(error.localizedDescription)
            }
        }
        Condition.ofPredicates.attach(condition, to: self)
    }
}
