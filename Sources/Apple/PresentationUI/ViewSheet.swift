import Presentation
import SwiftUI

/// A sheet that SwiftUI can show.
///
/// ```swift
/// struct Question: ViewSheet {
///     let defaultAnswer = false
///
///     func content(answer: @escaping @MainActor (Bool) -> Void) -> some View {
///         Button("Yes") { answer(true) }
///     }
/// }
/// ```
public protocol ViewSheet: Sheet {
    /// The type of what the sheet shows.
    associatedtype Content: View

    /// What the sheet shows.
    /// - Parameter answer: Takes the sheet down with an answer.
    @MainActor @ViewBuilder func content(answer: @escaping @MainActor (Answer) -> Void) -> Content
}
