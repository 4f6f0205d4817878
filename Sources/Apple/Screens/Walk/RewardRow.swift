import Phrasing
import SwiftUI
import Walk

/// A reward and the way to it. A tap redeems it, once the coins are there.
package struct RewardRow<Shop: RewardShop>: View {
    private let reward: Reward
    private let shop: Shop
    @State private var isAsking = false
    @Environment(\.attempt) private var attempt

    package init(_ reward: Reward, in shop: Shop) {
        self.reward = reward
        self.shop = shop
    }

    package var body: some View {
        if reward.coins <= shop.record.ledger.balance {
            redeemButton
        } else {
            VStack(alignment: .leading) {
                FigureRow(reward.name, forecast, figure: Localized.coins(reward.coins))
                ProgressView(value: reward.progress(with: shop.record.ledger.balance))
            }
            .accessibilityElement(children: .combine)
        }
    }

    private var redeemButton: some View {
        Button {
            isAsking = true
        } label: {
            FigureRow(reward.name, say("Redeem"), figure: Localized.coins(reward.coins))
        }
        .confirmationDialog(
            say("Redeem \(reward.name)?"), isPresented: $isAsking, titleVisibility: .visible
        ) {
            Button(say("Redeem")) { attempt { try await shop.redeem(reward.name) } }
        } message: {
            Text(say("It costs \(Localized.coins(reward.coins))."))
        }
    }

    private var forecast: String? {
        guard shop.record.hasWholeHistory,
            let day = Outlook(shop.record, shop.history).day(ofReaching: reward)
        else { return nil }
        return say("Yours by \(Localized.date(day)), at this rate")
    }
}

struct RewardRowPreview: PreviewProvider {
    static var previews: some View {
        let walk = FakeWalk()
        List {
            ForEach(walk.record.rewards, id: \.name) { RewardRow($0, in: walk) }
        }
    }
}
