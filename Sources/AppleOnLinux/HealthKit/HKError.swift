import HealthCore

public let HKErrorDomain = "com.apple.healthkit"

public struct HKError: CustomNSError, LocalizedError, Hashable, CustomStringConvertible {
    public enum Code: Int, Sendable {
        case unknownError, errorHealthDataUnavailable, errorHealthDataRestricted,
            errorInvalidArgument
        case errorAuthorizationDenied, errorAuthorizationNotDetermined, errorDatabaseInaccessible,
            errorUserCanceled
        case errorAnotherWorkoutSessionStarted, errorUserExitedWorkoutSession,
            errorRequiredAuthorizationDenied
        case errorNoData, errorWorkoutActivityNotAllowed, errorDataSizeExceeded
        case errorBackgroundWorkoutSessionNotAllowed, errorNotPermissibleForGuestUserMode

        public static var noError: Code { .unknownError }

        public static func ~= (code: Code, error: any Error) -> Bool {
            (error as? HKError)?.code == code
        }
    }

    public let code: Code
    // As in NSError, the values are immutable by convention.
    public nonisolated(unsafe) let userInfo: [String: Any]

    public init(_ code: Code, userInfo: [String: Any] = [:]) {
        self.code = code
        self.userInfo = userInfo
    }

    init(_ code: Code, _ reason: String) {
        self.init(code, userInfo: [NSLocalizedDescriptionKey: reason])
    }

    /// HealthKit's word for a failure of the store. Other errors stay as they are.
    static func translating(_ error: any Error) -> any Error {
        guard let error = error as? HealthError else { return error }
        return switch error.code {
        case .notAuthorized: HKError(.errorAuthorizationDenied, error.description)
        case .busy, .storage: HKError(.errorDatabaseInaccessible, error.description)
        default: HKError(.errorInvalidArgument, error.description)
        }
    }

    public static var errorDomain: String { HKErrorDomain }
    public var errorCode: Int { code.rawValue }
    public var errorUserInfo: [String: Any] { userInfo }
    public var errorDescription: String? { userInfo[NSLocalizedDescriptionKey] as? String }
    public var description: String {
        guard let errorDescription else { return "HKError.\(code)" }
        return "HKError.\(code): \(errorDescription)"
    }

    public static func == (left: HKError, right: HKError) -> Bool { left.code == right.code }
    public func hash(into hasher: inout Hasher) { hasher.combine(code) }

    public static let noError = Code.noError
    public static let unknownError = Code.unknownError
    public static let errorHealthDataUnavailable = Code.errorHealthDataUnavailable
    public static let errorHealthDataRestricted = Code.errorHealthDataRestricted
    public static let errorInvalidArgument = Code.errorInvalidArgument
    public static let errorAuthorizationDenied = Code.errorAuthorizationDenied
    public static let errorAuthorizationNotDetermined = Code.errorAuthorizationNotDetermined
    public static let errorDatabaseInaccessible = Code.errorDatabaseInaccessible
    public static let errorUserCanceled = Code.errorUserCanceled
    public static let errorAnotherWorkoutSessionStarted = Code.errorAnotherWorkoutSessionStarted
    public static let errorUserExitedWorkoutSession = Code.errorUserExitedWorkoutSession
    public static let errorRequiredAuthorizationDenied = Code.errorRequiredAuthorizationDenied
    public static let errorNoData = Code.errorNoData
    public static let errorWorkoutActivityNotAllowed = Code.errorWorkoutActivityNotAllowed
    public static let errorDataSizeExceeded = Code.errorDataSizeExceeded
    public static let errorBackgroundWorkoutSessionNotAllowed = Code
        .errorBackgroundWorkoutSessionNotAllowed
    public static let errorNotPermissibleForGuestUserMode = Code.errorNotPermissibleForGuestUserMode
}
