import GenkiStore

/// What a predicate asks, in a form that can be given to the store.
indirect enum PredicateCondition: @unchecked Sendable {
    case all([PredicateCondition])
    case any([PredicateCondition])
    case not(PredicateCondition)
    /// Something that the store can test.
    case stored(SampleFilter.Node)
    /// To belong to a workout.
    case partOf(HKWorkout)
    case outsideCorrelations
    /// Something that only code can test, one object at a time.
    case test((Any?) -> Bool)
    /// A predicate that makes no sense, with the reason. A query that has it fails.
    case invalid(String)

    static let always = PredicateCondition.all([])
    static let never = PredicateCondition.any([])

    /// An extension's initializer cannot return a subclass, so predicates carry their conditions on
    /// the side.
    fileprivate static let ofPredicates = SideTable<PredicateCondition>()

    init(_ predicate: NSPredicate?) {
        guard let predicate else {
            self = .always
            return
        }
        guard let compound = predicate as? NSCompoundPredicate else {
            self = Self.ofPredicates.value(for: predicate) ?? .test { predicate.evaluate(with: $0) }
            return
        }
        let parts = compound.subpredicates.map { PredicateCondition($0) }
        switch compound.compoundPredicateType {
        case .and: self = .all(parts)
        case .or: self = .any(parts)
        case .not: self = .not(.all(parts))
        }
    }

    /// The conditions that must all hold.
    var terms: [PredicateCondition] {
        guard case .all(let parts) = self else { return [self] }
        return parts.flatMap(\.terms)
    }

    /// Those of the terms that the store can test.
    var storedTerms: [SampleFilter.Node] {
        terms.compactMap { term in
            guard case .stored(let node) = term else { return nil }
            return node
        }
    }

    func holds(for object: Any?) throws -> Bool {
        switch self {
        case .all(let parts):
            return try parts.allSatisfy { try $0.holds(for: object) }
        case .any(let parts):
            return try parts.contains { try $0.holds(for: object) }
        case .not(let part):
            return try !part.holds(for: object)
        case .stored(let node):
            guard let object = object as? HKObject else { return false }
            return node.holds(for: object.stored)
        case .partOf(let workout):
            guard let sample = object as? HKSample else { return false }
            return workout.includes(sample)
        case .outsideCorrelations:
            throw HKError(
                .errorInvalidArgument, "Only a query of samples knows their correlations.")
        case .test(let test):
            return test(object)
        case .invalid(let reason):
            throw HKError(.errorInvalidArgument, reason)
        }
    }

    /// The store's filter for the condition.
    func filter(for type: SampleType, in snapshot: Snapshot) throws -> SampleFilter {
        let builder = FilterBuilder(
            type: type, candidates: SampleFilter(.all(storedTerms)), snapshot: snapshot)
        return SampleFilter(try builder.node(for: self))
    }
}

/// Translates a condition for the store. A part that only code can test becomes the list of the
/// samples that pass it.
private struct FilterBuilder {
    let type: SampleType
    /// No other samples can meet the whole condition, so only these are tested in code.
    let candidates: SampleFilter
    let snapshot: Snapshot

    func node(for condition: PredicateCondition) throws -> SampleFilter.Node {
        switch condition {
        case .all(let parts): .all(try parts.map(node(for:)))
        case .any(let parts): .any(try parts.map(node(for:)))
        case .not(let part): .not(try node(for: part))
        case .stored(let node): node
        case .partOf(let workout): .workout(workout.uuid)
        case .outsideCorrelations: .not(.ids(try membersOfCorrelations()))
        case .test(let test): .ids(try samples(passing: test))
        case .invalid(let reason): throw HKError(.errorInvalidArgument, reason)
        }
    }

    private func membersOfCorrelations() throws -> [UUID] {
        let correlations = try snapshot.samples(of: .bloodPressure) + snapshot.samples(of: .food)
        return correlations.flatMap(\.members).map(\.id)
    }

    private func samples(passing test: (Any?) -> Bool) throws -> [UUID] {
        var passing: [UUID] = []
        try snapshot.forEachSample(of: type, matching: candidates) { sample in
            if test(HKSample.wrapping(sample)) { passing.append(sample.id) }
            return true
        }
        return passing
    }
}

extension NSPredicate {
    convenience init(_ condition: PredicateCondition) {
        self.init { object, _ in
            do {
                return try condition.holds(for: object)
            } catch {
                preconditionFailure(error.localizedDescription)
            }
        }
        PredicateCondition.ofPredicates.attach(condition, to: self)
    }
}
