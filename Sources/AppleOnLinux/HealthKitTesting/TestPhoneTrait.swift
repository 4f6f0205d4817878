import Testing

/// Gives each test case a ``TestPhone`` of its own.
public struct TestPhoneTrait: TestTrait, SuiteTrait, TestScoping {
    /// On a suite, the trait applies to each test in it.
    public var isRecursive: Bool { true }

    /// Runs a test case on a new phone.
    public func provideScope(
        for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
    ) async throws {
        try await TestPhone().run { try await function() }
    }
}

extension Trait where Self == TestPhoneTrait {
    /// Runs each test case on a new ``TestPhone``, which is ``TestPhone/current`` there.
    public static var testPhone: Self { Self() }
}
