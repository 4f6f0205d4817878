/// Work that is asked for from many sides, and never runs twice at once.
///
/// All who ask while it runs share one further run.
@MainActor
package final class Chore {
    private let work: @MainActor () async -> Void
    private var latest: Task<Void, Never>?
    private var isLatestWaiting = false

    package init(_ work: @escaping @MainActor () async -> Void) { self.work = work }

    /// Returns after a run that began after this call.
    package func run() async { await request().value }

    @discardableResult
    package func request() -> Task<Void, Never> {
        if isLatestWaiting, let latest { return latest }
        isLatestWaiting = true
        let task = Task { [earlier = latest] in
            await earlier?.value
            isLatestWaiting = false
            await work()
        }
        latest = task
        return task
    }
}
