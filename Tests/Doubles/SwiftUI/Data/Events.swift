extension View {
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        appearing {
            action?()
            return {}
        }
    }

    public func onChange<V: Equatable>(
        of value: V, initial: Bool = false, _ action: @escaping () -> Void
    ) -> some View {
        Drawn { context in
            let previous = context.storage("previous", initial: Slot<V?>(initial ? nil : value))
                .value
            if previous.content != value {
                previous.content = value
                context.host.onAppear(at: "\(context.path) \(UUID())") {
                    action()
                    return {}
                }
            }
            return context.draw(self)
        }
    }

    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
        Drawn { context in
            context.host.urlHandlers.append(action)
            return context.draw(self)
        }
    }

    private func appearing(_ appear: @escaping Host.Appearance) -> some View {
        Drawn { context in
            context.host.onAppear(at: context.path, appear)
            return context.draw(self)
        }
    }
}

public protocol TimelineSchedule {}

public struct PeriodicTimelineSchedule: TimelineSchedule {}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
    public static func periodic(from startDate: Date, by interval: TimeInterval)
        -> PeriodicTimelineSchedule
    {
        PeriodicTimelineSchedule()
    }
}

public struct TimelineViewDefaultContext {}

/// It has no clock, and draws only when something else changes.
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View {
    private let content: (TimelineViewDefaultContext) -> Content

    public init(
        _ schedule: Schedule,
        @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content
    ) {
        self.content = content
    }

    public var body: some View { content(TimelineViewDefaultContext()) }
}
