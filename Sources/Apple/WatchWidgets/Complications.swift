import DeviceHealth
import HealthKit
import Phrasing
import SwiftUI
import SystemServices
import WidgetKit

/// The complications, for their shell.
@MainActor
public struct Complications {
    private let reader: FaceReader

    /// - Parameter secrets: Where the Watch app leaves its settings.
    public init(secrets: any SecretStore) { self.init(secrets: secrets, in: Surroundings()) }

    init(secrets: any SecretStore, in surroundings: Surroundings) {
        reader = FaceReader(health: HKHealthStore(), secrets: secrets, surroundings: surroundings)
        surroundings.adopt(Audience(language: surroundings.language))
    }

    /// The caffeine in the body, as it falls.
    public var caffeine: some WidgetConfiguration {
        configuration(kind: "caffeine", entries: { $0.caffeineEntries })
            .configurationDisplayName(say("Caffeine"))
            .description(say("The caffeine in your body."))
    }

    /// Today's distance and its goal.
    public var goal: some WidgetConfiguration {
        configuration(kind: "goal", entries: { $0.goalEntries })
            .configurationDisplayName(say("Daily goal"))
            .description(say("How far you have walked today."))
    }

    private func configuration(
        kind: String, entries: @escaping @Sendable (FaceFigures) -> [FaceEntry]
    )
        -> some WidgetConfiguration
    {
        StaticConfiguration(kind: kind, provider: FaceProvider(reader: reader, entries: entries)) {
            FaceView(entry: $0)
        }
        .supportedFamilies([.accessoryCircular, .accessoryRectangular, .accessoryInline])
    }
}
