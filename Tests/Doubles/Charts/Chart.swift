import SwiftUI

// A test double of Swift Charts. A chart's outline has a line for each mark.

@MainActor @preconcurrency
public protocol ChartContent {
    /// The double's own requirement, in the place of Apple's `body`.
    var outlinedMarks: [OutlinedMark] { get }
}

public struct OutlinedMark {
    var label: String
    var value: String
    var isHidden = false
}

public struct AnyChartContent: ChartContent {
    public let outlinedMarks: [OutlinedMark]
}

@resultBuilder
@MainActor
public struct ChartContentBuilder {
    public static func buildBlock<each Content: ChartContent>(_ content: repeat each Content)
        -> AnyChartContent
    {
        var marks: [OutlinedMark] = []
        for part in repeat each content { marks += part.outlinedMarks }
        return AnyChartContent(outlinedMarks: marks)
    }
}

public struct Chart<Content: ChartContent>: View {
    private let content: Content

    public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

    public var body: some View {
        Drawn { _ in
            let marks = content.outlinedMarks.filter { !$0.isHidden }
            return [Node("chart", "", marks.map { Node("", $0.label, value: $0.value) })]
        }
    }
}

extension ForEach: ChartContent where Content: ChartContent {
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @ChartContentBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(each: data, id: id, content: content)
    }

    public var outlinedMarks: [OutlinedMark] { keyed.flatMap(\.content.outlinedMarks) }
}

extension ChartContent {
    public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some ChartContent { self }
    public func lineStyle(_ style: StrokeStyle) -> some ChartContent { self }

    public func accessibilityLabel<S: StringProtocol>(_ label: S) -> some ChartContent {
        changingMarks { $0.label = String(label) }
    }

    public func accessibilityValue<S: StringProtocol>(_ description: S) -> some ChartContent {
        changingMarks { $0.value = String(description) }
    }

    public func accessibilityHidden(_ hidden: Bool) -> some ChartContent {
        changingMarks { $0.isHidden = hidden }
    }

    private func changingMarks(_ change: (inout OutlinedMark) -> Void) -> AnyChartContent {
        var marks = outlinedMarks
        for index in marks.indices { change(&marks[index]) }
        return AnyChartContent(outlinedMarks: marks)
    }
}
