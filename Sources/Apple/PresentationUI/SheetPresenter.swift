import Observation
import Presentation
import SwiftUI

/// Shows a `SheetQueue`'s sheets in SwiftUI.
///
/// ```swift
/// let presenter = SheetPresenter()
/// let sheets = SheetQueue(presenter: presenter)
///
/// ContentView().sheets(from: presenter)
/// ```
///
/// A sheet ends only when it has left the screen, since SwiftUI drops one that comes sooner.
@MainActor @Observable
public final class SheetPresenter: Presenter {
    /// One sheet's time on the screen.
    @MainActor
    fileprivate final class Showing: Identifiable {
        var content = AnyView(EmptyView())
        var answer: (any Sendable)?
        var hasAppeared = false
        var resume: CheckedContinuation<Void, Never>?
    }

    /// What SwiftUI is to show. It is nil while `current` is leaving.
    fileprivate var wanted: Showing?
    @ObservationIgnored private var current: Showing?

    /// Makes a presenter. Its sheets wait until a view has ``SwiftUI/View/sheets(from:)``.
    public init() {}

    /// Shows a ``ViewSheet``. Any other is closed unseen.
    public func show<Shown: Sheet>(_ sheet: Shown) async -> Shown.Answer? {
        guard let sheet = sheet as? any ViewSheet, !Task.isCancelled else { return nil }
        let showing = Showing()
        showing.content = content(of: sheet, for: showing)
        await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                showing.resume = continuation
                current = showing
                wanted = showing
            }
        } onCancel: {
            Task { @MainActor in self.takeDown(showing) }
        }
        return showing.answer.flatMap { $0 as? Shown.Answer }
    }

    private func content(of sheet: some ViewSheet, for showing: Showing) -> AnyView {
        let content = sheet.content { [weak self, weak showing] answer in
            // A second tap can land while the sheet slides away.
            guard let self, let showing, wanted === showing else { return }
            showing.answer = answer
            takeDown(showing)
        }
        return AnyView(content)
    }

    private func takeDown(_ showing: Showing) {
        guard current === showing else { return }
        wanted = nil
        // SwiftUI reports no end of a sheet that it never showed.
        if !showing.hasAppeared { end() }
    }

    fileprivate func didDismiss() {
        if wanted == nil { end() }
    }

    private func end() {
        current.take()?.resume.take()?.resume()
    }
}

extension View {
    /// Shows a presenter's sheets over this view.
    public func sheets(from presenter: SheetPresenter) -> some View {
        modifier(SheetHost(presenter: presenter))
    }
}

private struct SheetHost: ViewModifier {
    @Bindable var presenter: SheetPresenter

    func body(content: Content) -> some View {
        content.sheet(
            item: $presenter.wanted, onDismiss: { presenter.didDismiss() },
            content: { showing in showing.content.onAppear { showing.hasAppeared = true } })
    }
}
