import Foundation
import Phrasing
import SwiftUI
import Testing

@testable import PhoneApp
@testable import Screens
@testable import WatchApp
@testable import WatchWidgets

@MainActor
struct PreviewTests {
    private let previews: [any PreviewProvider.Type] = [
        BadgesScreenPreview.self, CaffeineLevelPreview.self, CaffeineScreenPreview.self,
        DrinkRowsPreview.self, FaceViewPreview.self, GoalRingPreview.self, GoalStepperPreview.self,
        LoadingPreview.self, MenuScreenPreview.self, PairingOfferPreview.self,
        RewardRowPreview.self,
        RewardsScreenPreview.self, RowsPreview.self, SettingsScreenPreview.self,
        SyncScreenPreview.self,
        TodayScreenPreview.self, WalkScreenPreview.self, WalkSheetsPreview.self,
        WalksScreenPreview.self,
        WatchHomePreview.self, WelcomeScreenPreview.self, WorkoutScreenPreview.self,
    ]

    private func nodes(of preview: (some PreviewProvider).Type, in language: Language) -> [Node] {
        Audience.$ofTask.withValue(Audience(language: language)) {
            SwiftUI.Host(preview.previews).nodes.flatMap(\.all)
        }
    }

    @Test func `every file of views has a preview, but for those that hand out the live model`()
        throws
    {
        let sources = URL(filePath: #filePath).appending(path: "../../../Sources/Apple")
            .standardized
        let files = try FileManager.default.subpathsOfDirectory(atPath: sources.path)
        let withViews = try files.filter { $0.hasSuffix(".swift") }.filter {
            try String(contentsOf: sources.appending(path: $0), encoding: .utf8).contains(
                "var body: some View")
        }
        let names = withViews.map { URL(filePath: $0).deletingPathExtension().lastPathComponent }
        let previewed = previews.map { String("\($0)".dropLast("Preview".count)) }
        #expect(Set(names) == Set(previewed + ["PhoneRoot", "WatchRoot"]))
    }

    @Test func `every control has words for VoiceOver`() {
        let controls = ["button", "link", "toggle", "stepper", "field", "date", "map"]
        for preview in previews {
            let nodes = nodes(of: preview, in: .english)
            #expect(!nodes.isEmpty)
            for node in nodes where controls.contains(where: node.role.hasSuffix) {
                #expect(!node.text.isEmpty, "A \(node.role) of \(preview)")
            }
        }
    }

    @Test func `no English is left in the Japanese`() {
        let names = /Genki|iPhone|iOS|Apple|Cake|New shoes|Another app|walk.json is damaged/
        for preview in previews {
            for node in nodes(of: preview, in: .japanese) {
                let words = (node.text + " " + (node.value ?? "")).replacing(names, with: "")
                let isSwitch = node.role == "toggle" && !node.text.contains(/[a-z]{3}/)
                #expect(isSwitch || !words.contains(/[a-z]{3}/), "\(words) in \(preview)")
            }
        }
    }
}
