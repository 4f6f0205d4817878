@_exported import CoreLocation
import SwiftUI

// A test double of MapKit for SwiftUI. A map's outline has a line for each polyline.

@MainActor @preconcurrency
public protocol MapContent {
    /// The double's own requirement, in the place of Apple's `body`.
    var outlinedLines: [[CLLocationCoordinate2D]] { get }
}

@resultBuilder
@MainActor
public struct MapContentBuilder {
    public static func buildBlock<C: MapContent>(_ content: C) -> C { content }
}

public struct Map<Content: MapContent>: View {
    private let content: Content

    public init(@MapContentBuilder content: () -> Content) { self.content = content() }

    public var body: some View {
        Drawn { _ in [Node("map", "", content.outlinedLines.map { Node("line", String($0.count)) })]
        }
    }
}

public struct MapPolyline: MapContent {
    public let outlinedLines: [[CLLocationCoordinate2D]]

    public init(coordinates: [CLLocationCoordinate2D]) { outlinedLines = [coordinates] }
}

extension MapContent {
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> some MapContent {
        self
    }
}

extension ForEach: MapContent where Content: MapContent {
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @MapContentBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(each: data, id: id, content: content)
    }

    public var outlinedLines: [[CLLocationCoordinate2D]] { keyed.flatMap(\.content.outlinedLines) }
}
