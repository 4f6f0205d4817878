import CoreLocation
import SystemServices

struct Locations: LocationSource {
    @MainActor func events() -> AsyncStream<LocationEvent> {
        let (events, listener) = AsyncStream<LocationEvent>.makeStream()
        let task = Task {
            let permission = CLServiceSession(authorization: .whenInUse)
            let background = CLBackgroundActivitySession()
            defer {
                background.invalidate()
                permission.invalidate()
                listener.finish()
            }
            for try await update in CLLocationUpdate.liveUpdates(.fitness) {
                if let location = update.location { listener.yield(.location(location)) }
                if update.authorizationDenied || update.authorizationDeniedGlobally {
                    listener.yield(.refused)
                }
            }
        }
        listener.onTermination = { _ in task.cancel() }
        return events
    }
}
