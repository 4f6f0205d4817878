import CoreLocation

/// Where the device is.
public protocol LocationSource: Sendable {
    /// Asks for permission if need be, and reports also in the background, until the listener is
    /// cancelled.
    @MainActor func events() -> AsyncStream<LocationEvent>
}

/// A report of a ``LocationSource``.
public enum LocationEvent: Sendable {
    /// The device is here.
    case location(CLLocation)
    /// The person does not allow it.
    case refused
}
