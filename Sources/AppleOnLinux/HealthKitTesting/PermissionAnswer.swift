import HealthKit

/// What a permission sheet asks: the types of a request that the person has not answered before.
public struct PermissionSheet: Hashable, Sendable {
    /// The types that the app wants to save.
    public let share: Set<HKSampleType>
    /// The types that the app wants to read.
    public let read: Set<HKObjectType>
}

/// What the person does with a permission sheet.
public struct PermissionAnswer: Sendable {
    /// The part of a sheet that is switched on; nil where the sheet is closed.
    let allowed: @Sendable (PermissionSheet) -> PermissionSheet?

    /// Switches everything on.
    public static let allowAll = PermissionAnswer { $0 }
    /// Taps “Don't Allow”.
    public static let denyAll = allow()
    /// Closes the sheet. The request fails with `errorUserCanceled`, and the next one asks again.
    public static let cancel = PermissionAnswer { _ in nil }

    /// Switches these on and leaves the rest off.
    public static func allow(share: Set<HKSampleType> = [], read: Set<HKObjectType> = [])
        -> PermissionAnswer
    {
        PermissionAnswer { _ in PermissionSheet(share: share, read: read) }
    }
}
