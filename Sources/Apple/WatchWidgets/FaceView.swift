import SwiftUI
import WidgetKit

struct FaceView: View {
    let entry: FaceEntry
    @Environment(\.widgetFamily) private var family

    var body: some View {
        content.containerBackground(Color.clear, for: .widget)
    }

    @ViewBuilder private var content: some View {
        switch family {
        case .accessoryInline:
            Label(entry.text, systemImage: entry.symbol)
        case .accessoryRectangular:
            gauge(showing: entry.text).gaugeStyle(.accessoryLinearCapacity)
        default:
            gauge(showing: entry.number)
                .gaugeStyle(.accessoryCircularCapacity)
                .accessibilityValue(entry.text)
        }
    }

    private func gauge(showing value: String) -> some View {
        Gauge(value: entry.fraction) {
            Label(entry.title, systemImage: entry.symbol)
        } currentValueLabel: {
            Text(value)
        }
    }
}

struct FaceViewPreview: PreviewProvider {
    static var previews: some View {
        FaceView(
            entry: FaceEntry(
                date: .now, title: "Genki", symbol: "figure.walk", number: "7.4", text: "7.4 km",
                fraction: 0.74))
    }
}
