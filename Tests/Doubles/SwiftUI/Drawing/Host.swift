/// Keeps a view's state, draws it again when that changes, and runs its tasks.
@MainActor
package final class Host {
    /// Called when a view comes on the screen. It gives what to do when it goes.
    typealias Appearance = () -> () -> Void

    /// Runs each drawing, so that a test can set task-local values for it.
    package var aroundDrawing: (() -> Void) -> Void = { $0() }
    /// What the latest drawing found.
    var modals: [Node] = []
    var urlHandlers: [(URL) -> Void] = []

    private let root: any View
    private let environment: Storage<EnvironmentValues>
    private var drawing: Storage<[Node]> = Storage([])
    private var isStale = true
    private var storages: [String: AnyObject] = [:]
    private var usedStorages: Set<String> = []
    private var hiddenPaths: [String] = []
    private var appearances: [(path: String, appear: Appearance)] = []
    private var departures: [String: () -> Void] = [:]

    package init(_ root: some View, environment: EnvironmentValues = EnvironmentValues()) {
        self.root = root
        self.environment = Storage(environment)
    }

    /// What a person can reach: the topmost sheet or alert, or else all. It is observable.
    package var nodes: [Node] {
        drawIfStale()
        return drawing.value
    }

    package var outline: String { nodes.flatMap(\.lines).joined(separator: "\n") }

    package func operate(_ node: Node, with input: Input) -> Bool {
        guard let operate = node.operate else { return false }
        aroundDrawing { operate(input) }
        return true
    }

    package func open(_ url: URL) {
        drawIfStale()
        for handle in urlHandlers { handle(url) }
    }

    package func setScenePhase(_ phase: ScenePhase) { environment.value.scenePhase = phase }

    /// Ends all tasks, as when the app is killed.
    package func close() {
        environment.value.isClosed = true
        drawIfStale()
    }

    func storage<Value>(at path: String, initial: Value) -> Storage<Value> {
        usedStorages.insert(path)
        let storage = storages[path] as? Storage<Value> ?? Storage(initial)
        storages[path] = storage
        return storage
    }

    /// Keeps the state of a tab or a screen that is out of sight.
    func keepHidden(_ path: String) { hiddenPaths.append(path + "/") }

    func onAppear(at path: String, _ appear: @escaping Appearance) {
        appearances.append((path, appear))
    }

    private func drawIfStale() {
        while isStale {
            isStale = false
            aroundDrawing(draw)
        }
    }

    private func draw() {
        modals = []
        urlHandlers = []
        usedStorages = []
        hiddenPaths = []
        appearances = []
        let nodes = withObservationTracking {
            guard !environment.value.isClosed else { return [Node]() }
            return Context(host: self, environment: environment.value).draw(root)
        } onChange: { [weak self] in
            // Views may depend only on the main actor's state.
            MainActor.assumeIsolated { self?.invalidate() }
        }
        storages = storages.filter { path, _ in
            usedStorages.contains(path) || hiddenPaths.contains(where: path.hasPrefix)
        }
        drawing.value = modals.last.map { [$0] } ?? nodes
        runAppearances()
    }

    private func invalidate() {
        isStale = true
        Task { drawIfStale() }
    }

    private func runAppearances() {
        let present = Set(appearances.map(\.path))
        for path in departures.keys where !present.contains(path) {
            departures.removeValue(forKey: path)?()
        }
        for (path, appear) in appearances where departures[path] == nil {
            departures[path] = appear()
        }
    }
}
