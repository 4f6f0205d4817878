import Foundation

extension Sample {
    /// Makes a quantity sample of a type that is known only at run time.
    public init(
        type: SampleType, quantity: Quantity, from start: Date, to end: Date,
        source: Source = .genki,
        device: Device? = nil, metadata: Metadata = [:]
    ) {
        self.init(
            type: type, content: .quantity(quantity), start: start, end: end, source: source,
            device: device,
            metadata: metadata)
    }

    /// Makes a category sample of a type that is known only at run time.
    public init(
        type: SampleType, categoryValue: Int, from start: Date, to end: Date,
        source: Source = .genki,
        device: Device? = nil, metadata: Metadata = [:]
    ) {
        self.init(
            type: type, content: .category(type.categoryValue(categoryValue)), start: start,
            end: end, source: source,
            device: device, metadata: metadata)
    }

    /// Makes a sample of something that built up over a stretch of time.
    public init<Measure>(
        _ type: CumulativeType<Measure>, _ amount: Amount<Measure>, from start: Date, to end: Date,
        source: Source = .genki, device: Device? = nil, metadata: Metadata = [:]
    ) {
        self.init(
            type: type.erased, quantity: amount.quantity, from: start, to: end, source: source,
            device: device,
            metadata: metadata)
    }

    /// Makes a sample of something that happened at once, such as a drink.
    public init<Measure>(
        _ type: CumulativeType<Measure>, _ amount: Amount<Measure>, at moment: Date,
        source: Source = .genki,
        device: Device? = nil, metadata: Metadata = [:]
    ) {
        self.init(
            type, amount, from: moment, to: moment, source: source, device: device,
            metadata: metadata)
    }

    /// Makes a reading, taken at a moment or until a later one.
    public init<Measure>(
        _ type: DiscreteType<Measure>, _ amount: Amount<Measure>, at moment: Date,
        until end: Date? = nil,
        source: Source = .genki, device: Device? = nil, metadata: Metadata = [:]
    ) {
        self.init(
            type: type.erased, quantity: amount.quantity, from: moment, to: end ?? moment,
            source: source,
            device: device, metadata: metadata)
    }

    /// Makes a category sample.
    public init<Value>(
        _ type: CategoryType<Value>, _ value: Value, from start: Date, to end: Date,
        source: Source = .genki,
        device: Device? = nil, metadata: Metadata = [:]
    ) {
        self.init(
            type: type.erased, categoryValue: value.rawValue, from: start, to: end, source: source,
            device: device,
            metadata: metadata)
    }

    /// Makes a correlation, such as a blood pressure. Saving it saves its members too.
    public init(
        correlation type: SampleType, of members: [Sample], from start: Date, to end: Date,
        source: Source = .genki,
        device: Device? = nil, metadata: Metadata = [:]
    ) {
        self.init(
            type: type, content: .correlation, start: start, end: end, source: source,
            device: device,
            metadata: metadata)
        self.members = members
        detail.members = members.map(SampleReference.init)
    }

    /// Makes a workout. Saving it saves its route and its samples too.
    ///
    /// A workout's own distance and energy do not enter daily totals; its `samples` do.
    public init(
        _ workout: Workout, from start: Date, to end: Date, route: [RoutePoint] = [],
        samples: [Sample] = [],
        source: Source = .genki, device: Device? = nil, metadata: Metadata = [:]
    ) {
        var workout = workout
        workout.routePointCount = route.count
        self.init(
            type: .workout, content: .workout(workout), start: start, end: end, source: source,
            device: device,
            metadata: metadata)
        self.route = route
        members = samples
        detail.members = samples.map(SampleReference.init)
    }

    /// The value as an amount, where the sample is of that type.
    public func amount<Measure>(of type: CumulativeType<Measure>) -> Amount<Measure>? {
        amount(ifOf: type.erased)
    }

    /// The value as an amount, where the sample is of that type.
    public func amount<Measure>(of type: DiscreteType<Measure>) -> Amount<Measure>? {
        amount(ifOf: type.erased)
    }

    /// The value as a case, where the sample is of that type and Genki knows the value.
    public func value<Value>(of type: CategoryType<Value>) -> Value? {
        guard self.type == type.erased, let category else { return nil }
        return Value(rawValue: category.rawValue)
    }

    private func amount<Measure>(ifOf wanted: SampleType) -> Amount<Measure>? {
        guard type == wanted, let quantity,
            wanted.canonicalUnit?.isConvertible(to: quantity.unit) == true
        else {
            return nil
        }
        return Amount(unchecked: quantity)
    }
}
