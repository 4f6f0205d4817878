import Foundation

/// Why something could not be done, in words that can be shown to a person.
///
/// ```swift
/// do {
///     try await store.save(sample)
/// } catch let error as HealthError where error.code == .notAuthorized {
///     …
/// }
/// ```
public struct HealthError: Error, Hashable, Sendable, CustomStringConvertible, LocalizedError {
    /// The kind of failure. Later releases may add kinds.
    public struct Code: Hashable, Sendable {
        /// The kind's name, such as `invalid`.
        public let rawValue: String

        /// A sample, argument or setting that makes no sense.
        public static let invalid = Code(rawValue: "invalid")
        /// Units of different dimensions, such as metres and kilograms.
        public static let incompatibleUnits = Code(rawValue: "incompatibleUnits")
        /// The person has not let this client do that.
        public static let notAuthorized = Code(rawValue: "notAuthorized")
        /// What was named does not exist.
        public static let notFound = Code(rawValue: "notFound")
        /// Another writer has held the store for too long. Try again.
        public static let busy = Code(rawValue: "busy")
        /// The store cannot be opened, read or written.
        public static let storage = Code(rawValue: "storage")
        /// A file to import is damaged or of an unknown kind.
        public static let unreadableFile = Code(rawValue: "unreadableFile")
    }

    /// The kind of failure.
    public let code: Code
    /// What went wrong.
    public let description: String
    /// The same text as ``description``.
    public var errorDescription: String? { description }

    /// What the person can do about it, for a front end to word.
    package let remedy: Remedy?

    package init(_ code: Code, _ description: String, remedy: Remedy? = nil) {
        self.remedy = remedy
        self.code = code
        self.description = description
    }
}
