public protocol ObservableObject: AnyObject {
    var objectWillChange: ObservableObjectPublisher { get }
}

private let willChangePublishers = SideTable<ObservableObjectPublisher>()

extension ObservableObject {
    public var objectWillChange: ObservableObjectPublisher {
        willChangePublishers.attach(ObservableObjectPublisher(), to: self)
    }
}

public final class ObservableObjectPublisher: Publisher, Sendable {
    private let broadcast = Broadcast<Void, Never>()

    public init() {}

    public func send() { broadcast.send(.value(())) }
    public func eraseToAnyPublisher() -> AnyPublisher<Void, Never> { broadcast.publisher }
}

/// A property that announces each new value just before it takes it.
@propertyWrapper
public struct Published<Value> {
    public typealias Publisher = AnyPublisher<Value, Never>

    private var value: Value
    private let subject: CurrentValueSubject<Value, Never>

    public init(wrappedValue: Value) {
        value = wrappedValue
        subject = CurrentValueSubject(wrappedValue)
    }

    public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { value }
        set { value = newValue }
    }

    public var projectedValue: Publisher { subject.eraseToAnyPublisher() }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
        storage storage: ReferenceWritableKeyPath<Owner, Self>
    ) -> Value {
        get { owner[keyPath: storage].value }
        set {
            (owner as? any ObservableObject)?.objectWillChange.send()
            owner[keyPath: storage].subject.send(newValue)
            owner[keyPath: storage].value = newValue
        }
    }
}
