import HealthCore
import Phrasing
import Screens
import SwiftUI
import Walk
import Wording

struct RewardsScreen<Shop: RewardShop>: View {
    private static var entriesShown: Int { 30 }

    let shop: Shop
    @State private var name = ""
    @State private var coins = 100
    @Environment(\.attempt) private var attempt

    var body: some View {
        List {
            Section {
                FigureRow(say("Coins"), figure: shop.record.ledger.balance.grouped)
            }
            Section {
                ForEach(shop.record.rewards, id: \.name) { reward in
                    RewardRow(reward, in: shop).swipeActions {
                        Button(say("Delete"), role: .destructive) {
                            attempt { try await shop.removeReward(named: reward.name) }
                        }
                    }
                }
            }
            newReward
            Section(say("History")) { ledger }
        }
        .navigationTitle(say("Rewards"))
    }

    private var newReward: some View {
        Section {
            TextField(say("A reward"), text: $name)
            Stepper(value: $coins, in: 10...100_000, step: 10) { Text(Localized.coins(coins)) }
            Button(say("Add")) {
                attempt {
                    try await shop.add(Reward(name, coins: coins))
                    name = ""
                }
            }
            .disabled(name.isEmpty)
        } footer: {
            Text(say("Promise yourself a reward to save for."))
        }
    }

    private var ledger: some View {
        ForEach(shop.record.ledger.numbered.entries.suffix(Self.entriesShown).reversed(), id: \.id)
        { entry in
            FigureRow(
                entry.achievement?.localTitle ?? entry.name, Localized.date(entry.day),
                figure: (entry.coins > 0 ? "+" : "") + entry.coins.grouped)
        }
    }
}

struct RewardsScreenPreview: PreviewProvider {
    static var previews: some View { RewardsScreen(shop: FakeWalk()) }
}
