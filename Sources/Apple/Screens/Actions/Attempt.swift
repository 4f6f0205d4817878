import Phrasing
import SwiftUI

/// Runs what a control does, and shows its error in an alert.
package struct Attempt: Sendable {
    fileprivate let report: @MainActor @Sendable (any Error) -> Void

    @MainActor
    package func callAsFunction(_ action: @escaping @MainActor () async throws -> Void) {
        Task {
            do {
                try await action()
            } catch {
                report(error)
            }
        }
    }

    /// For a control that shows a model's value and changes it through the model.
    @MainActor
    package func binding<Value: Sendable>(
        _ value: Value, set: @escaping @MainActor (Value) async throws -> Void
    ) -> Binding<Value> {
        Binding(get: { value }, set: { new in self { try await set(new) } })
    }
}

extension EnvironmentValues {
    private enum AttemptKey: EnvironmentKey {
        /// A preview has no alert.
        static let defaultValue = Attempt { _ in }
    }

    package var attempt: Attempt {
        get { self[AttemptKey.self] }
        set { self[AttemptKey.self] = newValue }
    }
}

extension View {
    /// Serves the `attempt` of all views inside.
    package func alertingOfErrors() -> some View { modifier(ErrorAlert()) }
}

private struct ErrorAlert: ViewModifier {
    @State private var message = ""
    @State private var isShown = false

    func body(content: Content) -> some View {
        content
            .environment(\.attempt, Attempt(report: show))
            .alert(say("That did not work"), isPresented: $isShown) {
                Button(say("OK")) {}
            } message: {
                Text(message)
            }
    }

    private func show(_ error: any Error) {
        message = say(message: error.localizedDescription)
        isShown = true
    }
}
