import Foundation
import HealthCore
import Phrasing
import WidgetKit

struct FaceProvider: TimelineProvider, Sendable {
    /// Steps and other apps' drinks are found only by looking again.
    private static let timeUntilReload = 30 * Seconds.perMinute

    let reader: FaceReader
    let entries: @Sendable (FaceFigures) -> [FaceEntry]

    func placeholder(in context: Context) -> FaceEntry { worded(reader.blank)[0] }

    func getSnapshot(in context: Context, completion: @escaping @Sendable (FaceEntry) -> Void) {
        Task { completion(worded(await reader.figures())[0]) }
    }

    func getTimeline(
        in context: Context, completion: @escaping @Sendable (Timeline<FaceEntry>) -> Void
    ) {
        Task {
            let figures = await reader.figures()
            let policy = TimelineReloadPolicy.after(figures.now + Self.timeUntilReload)
            completion(Timeline(entries: worded(figures), policy: policy))
        }
    }

    private func worded(_ figures: FaceFigures) -> [FaceEntry] {
        Audience.$ofTask.withValue(figures.audience) { entries(figures) }
    }
}
