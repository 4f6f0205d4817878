import SwiftUI
import WatchWidgets
import WidgetKit

@main
struct WidgetsShell: WidgetBundle {
    var body: some Widget {
        CaffeineComplication()
        GoalComplication()
    }
}

struct CaffeineComplication: Widget {
    var body: some WidgetConfiguration { Complications(secrets: Keychain()).caffeine }
}

struct GoalComplication: Widget {
    var body: some WidgetConfiguration { Complications(secrets: Keychain()).goal }
}
