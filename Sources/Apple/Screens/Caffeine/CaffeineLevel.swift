import Caffeine
import Foundation
import Phrasing
import SwiftUI
import Wording

/// The caffeine in the body and the cups of the day.
package struct CaffeineLevel: View {
    private let curve: CaffeineCurve
    private let now: Date

    package init(_ curve: CaffeineCurve, at now: Date) {
        self.curve = curve
        self.now = now
    }

    package var body: some View {
        let milligrams = curve.milligrams(at: now)
        let cups = curve.cups(at: now)
        figure("\(milligrams.fixed()) mg", say("in your body"), Band(milligrams: milligrams))
        figure(cups.fixed(1), say("cups today"), Band(cups: cups))
    }

    /// The band is in words too, for those who do not see its colour.
    private func figure(_ value: String, _ meaning: String, _ band: Band) -> some View {
        VStack(alignment: .leading) {
            Text(value).font(.title.bold()).foregroundStyle(band.color)
            Text("\(meaning) · \(band.localTitle)" as String)
                .font(.footnote)
                .foregroundStyle(.secondary)
        }
        .accessibilityElement(children: .combine)
    }
}

extension Band {
    fileprivate var color: Color {
        switch self {
        case .low: .green
        case .medium: .orange
        case .high: .red
        }
    }
}

struct CaffeineLevelPreview: PreviewProvider {
    static var previews: some View {
        let caffeine = FakeCaffeine()
        List { CaffeineLevel(caffeine.curve, at: caffeine.now) }
    }
}
