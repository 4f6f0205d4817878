import SwiftUI

public protocol Plottable {}

extension Double: Plottable {}
extension String: Plottable {}
extension Date: Plottable {}

public struct PlottableValue<Value: Plottable> {
    fileprivate let label: String
    fileprivate let text: String

    public static func value<S: StringProtocol>(_ label: S, _ value: Value) -> PlottableValue<Value>
    {
        PlottableValue(label: String(label), text: "\(value)")
    }
}

public struct BarMark: ChartContent {
    public let outlinedMarks: [OutlinedMark]

    public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, y: PlottableValue<Y>) {
        outlinedMarks = [OutlinedMark(label: x.text, value: y.text)]
    }
}

public struct LineMark: ChartContent {
    public let outlinedMarks: [OutlinedMark]

    public init<X: Plottable, Y: Plottable>(x: PlottableValue<X>, y: PlottableValue<Y>) {
        outlinedMarks = [OutlinedMark(label: x.text, value: y.text)]
    }
}

public struct RuleMark: ChartContent {
    public let outlinedMarks: [OutlinedMark]

    public init<Y: Plottable>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>) {
        outlinedMarks = [OutlinedMark(label: y.label, value: y.text)]
    }

    public init<X: Plottable>(x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        outlinedMarks = [OutlinedMark(label: x.label, value: x.text)]
    }
}
