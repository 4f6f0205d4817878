public protocol EnvironmentKey {
    associatedtype Value
    static var defaultValue: Self.Value { get }
}

public struct EnvironmentValues {
    private var values: [ObjectIdentifier: Any] = [:]
    var isClosed = false
    public internal(set) var scenePhase = ScenePhase.active
    public internal(set) var dismiss = DismissAction {}
    public var timeZone = TimeZone.current

    public init() {}

    public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? K.Value } ?? K.defaultValue }
        set { values[ObjectIdentifier(key)] = newValue }
    }
}

public enum ScenePhase: Comparable, Sendable {
    case background, inactive, active
}

public struct DismissAction {
    let action: @MainActor () -> Void

    @MainActor public func callAsFunction() { action() }
}

@propertyWrapper
public struct Environment<Value>: Connected {
    private let keyPath: KeyPath<EnvironmentValues, Value>
    private let slot = Slot(EnvironmentValues())

    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }
    public var wrappedValue: Value { slot.content[keyPath: keyPath] }

    func connect(to context: Context, as name: String) { slot.content = context.environment }
}

extension View {
    public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V)
        -> some View
    {
        Drawn { context in
            var context = context
            context.environment[keyPath: keyPath] = value
            return context.draw(self)
        }
    }

    public func disabled(_ disabled: Bool) -> some View {
        Drawn { context in
            var context = context
            context.isEnabled = context.isEnabled && !disabled
            return context.draw(self)
        }
    }
}
