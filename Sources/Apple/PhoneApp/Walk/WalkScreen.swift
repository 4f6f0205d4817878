import HealthCore
import Phrasing
import Screens
import SwiftUI
import Walk
import Wording

struct WalkScreen<Model: RewardShop & MenuKeeper>: View {
    let walk: Model
    let walks: [WorkoutEntry]
    let guideThroughMenu: @MainActor () async throws -> Void

    var body: some View {
        let history = walk.history
        List {
            Section {
                link(say("Rewards"), Localized.coins(walk.record.ledger.balance)) {
                    RewardsScreen(shop: walk)
                }
                link(say("Strength menu"), walk.record.menuState(in: history).localTitle) {
                    MenuScreen(walk: walk, guide: guideThroughMenu)
                }
                link(say("Badges"), Outlook(walk.record, history).badgeCount.grouped) {
                    BadgesScreen(walk: walk)
                }
                link(say("Walks and routes"), walks.count.grouped) { WalksScreen(walks: walks) }
            }
            Section(say("Totals and records")) { totals(of: history) }
            SpeedSection(speeds: history.walking)
            if history.running.latest != nil { SpeedSection(speeds: history.running) }
        }
        .navigationTitle(say("Walk"))
    }

    private func link(_ title: String, _ figure: String, @ViewBuilder to screen: () -> some View)
        -> some View
    {
        NavigationLink(destination: screen) { FigureRow(title, figure: figure) }
    }

    @ViewBuilder private func totals(of history: WalkHistory) -> some View {
        FigureRow(say("This week"), figure: history.week(of: history.today).distanceText)
        FigureRow(say("This month"), figure: history.month(of: history.today).distanceText)
        FigureRow(say("This year"), figure: history.year(of: history.today).distanceText)
        FigureRow(say("Lifetime distance"), figure: history.lifetime.distanceText)
        if let streak = history.longestStreak {
            FigureRow(
                say("Longest streak"), Localized.date(streak.lastDay),
                figure: Localized.days(streak.count))
        }
        if let best = history.longestDay {
            FigureRow(say("Longest day"), Localized.date(best.day), figure: best.total.distanceText)
        }
        if let stride = history.stride {
            FigureRow(
                say("Stride"), stride.localBasis, figure: walk.record.unit.strideText(stride.meters)
            )
        }
    }
}

/// The time for 10 km and the best efforts of one gait.
private struct SpeedSection: View {
    let speeds: SpeedHistory

    var body: some View {
        Section {
            if let latest = speeds.latest, let fastest = speeds.fastest {
                ten(say("Latest"), latest)
                ten(say("Best"), fastest)
            } else {
                Text(say("Record a walk with its route to see your speed."))
            }
            ForEach(EffortDistance.allCases, id: \.self) { distance in
                if let best = speeds.best(over: distance) {
                    FigureRow(
                        Achievement.best(speeds.gait, distance).localTitle,
                        Localized.date(best.day),
                        figure: best.seconds.stopwatch)
                }
            }
        } header: {
            Text(speeds.gait == .walking ? say("10 km, walking") : say("10 km, running"))
        } footer: {
            if speeds.isProjected, speeds.latest != nil {
                Text(say("No route has reached 10 km yet, so ≈ is at the speed of a shorter one."))
            }
        }
    }

    private func ten(_ title: String, _ effort: Effort) -> some View {
        FigureRow(
            title, "\(Localized.date(effort.day)) · \(Localized.speed(effort.speed))",
            figure: (speeds.isProjected ? "≈" : "") + effort.timeForTen.stopwatch)
    }
}

extension WalkRecord.MenuState {
    fileprivate var localTitle: String {
        switch self {
        case .locked: say("Locked")
        case .unlocked: say("Unlocked")
        case .finished: say("Done")
        }
    }
}

struct WalkScreenPreview: PreviewProvider {
    static var previews: some View {
        NavigationStack { WalkScreen(walk: FakeWalk(), walks: FakeWalk.walks) {} }
    }
}
