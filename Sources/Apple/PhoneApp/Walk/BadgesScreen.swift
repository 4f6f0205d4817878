import Phrasing
import Screens
import SwiftUI
import Walk
import Wording

struct BadgesScreen<Progress: WalkProgress>: View {
    let walk: Progress

    var body: some View {
        let outlook = Outlook(walk.record, walk.history)
        let earned = Achievement.all.filter { $0 != .welcome && outlook.timesEarned($0) > 0 }
        List {
            Section(say("Next badges")) {
                ForEach(outlook.nextBadges, id: \.achievement) { badge in
                    VStack(alignment: .leading) {
                        TitleAndNote(badge.achievement.localTitle, badge.localWay)
                        ProgressView(value: badge.progress)
                    }
                    .accessibilityElement(children: .combine)
                }
            }
            Section(say("Achievements")) {
                ForEach(earned, id: \.self) { achievement in
                    FigureRow(
                        achievement.localTitle,
                        figure: "× \(outlook.timesEarned(achievement).grouped)")
                }
            }
        }
        .navigationTitle(say("Badges"))
    }
}

struct BadgesScreenPreview: PreviewProvider {
    static var previews: some View { BadgesScreen(walk: FakeWalk()) }
}
