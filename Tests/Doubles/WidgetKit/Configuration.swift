import SwiftUI

public enum WidgetFamily: Sendable {
    case accessoryCircular, accessoryRectangular, accessoryInline
}

extension EnvironmentValues {
    private enum Family: EnvironmentKey {
        static let defaultValue = WidgetFamily.accessoryCircular
    }

    public package(set) var widgetFamily: WidgetFamily {
        get { self[Family.self] }
        set { self[Family.self] = newValue }
    }
}

extension ContainerBackgroundPlacement {
    public static let widget = ContainerBackgroundPlacement()
}

@MainActor @preconcurrency
public protocol WidgetConfiguration {
    /// The double's own requirement, in the place of Apple's `body`.
    var outlinedWidget: OutlinedWidget { get }
}

/// A widget as a watch face gets it.
public struct OutlinedWidget: WidgetConfiguration {
    package typealias Face = (date: Date, view: AnyView)

    package var families: [WidgetFamily] = []
    package let timeline: @MainActor () async -> [Face]

    public var outlinedWidget: OutlinedWidget { self }
}

public struct StaticConfiguration<Content: View>: WidgetConfiguration {
    public let outlinedWidget: OutlinedWidget

    public init<Provider: TimelineProvider>(
        kind: String, provider: Provider,
        @ViewBuilder content: @escaping (Provider.Entry) -> Content
    ) {
        outlinedWidget = OutlinedWidget {
            let delivery: Delivery = await withCheckedContinuation { continuation in
                let deliver: @Sendable (Any) -> Void = {
                    continuation.resume(returning: Delivery(timeline: $0))
                }
                provider.getTimeline(
                    in: TimelineProviderContext(isPreview: false), completion: deliver)
            }
            let entries = (delivery.timeline as? Timeline<Provider.Entry>)?.entries ?? []
            return entries.map { ($0.date, AnyView(content($0))) }
        }
    }
}

/// The provider is done with the entries that it hands over.
private struct Delivery: @unchecked Sendable {
    let timeline: Any
}

extension WidgetConfiguration {
    public func configurationDisplayName<S: StringProtocol>(_ displayName: S)
        -> some WidgetConfiguration
    {
        self
    }

    public func description<S: StringProtocol>(_ description: S) -> some WidgetConfiguration {
        self
    }

    public func supportedFamilies(_ families: [WidgetFamily]) -> some WidgetConfiguration {
        var widget = outlinedWidget
        widget.families = families
        return widget
    }
}
