import Caffeine
import Foundation
import HealthCore
import Phrasing
import SwiftUI

/// Drinks that are logged with one tap.
package struct DrinkButtons<Log: DrinkLog>: View {
    private let drinks: [Drink]
    private let log: Log
    private let didAdd: @MainActor () -> Void
    @Environment(\.attempt) private var attempt

    package init(_ drinks: [Drink], log: Log, didAdd: @escaping @MainActor () -> Void = {}) {
        self.drinks = drinks
        self.log = log
        self.didAdd = didAdd
    }

    package var body: some View {
        ForEach(drinks, id: \.name) { drink in
            Button {
                attempt {
                    try await log.add(drink, at: nil, replacing: nil)
                    didAdd()
                }
            } label: {
                FigureRow(drink.localName, figure: drink.amountText)
            }
            .accessibilityLabel(say("Add \(drink.localName), \(drink.amountText)"))
        }
    }
}

/// The drinks of the last days, newest first. Genki's own go with a swipe.
package struct LatestDrinks<Log: DrinkLog>: View {
    private let log: Log
    private let days: Int
    @Environment(\.attempt) private var attempt

    package init(_ log: Log, days: Int) {
        self.log = log
        self.days = days
    }

    package var body: some View {
        let calendar = log.curve.calendar
        let today = calendar.day(of: log.now)
        let doses = log.curve.doses.filter { calendar.day(of: $0.date) > today - days }
        ForEach(doses.reversed()) { dose in
            let isToday = calendar.day(of: dose.date) == today
            let time = isToday ? Localized.clock(dose.date) : Localized.moment(dose.date)
            if dose.source == Source.genki.name {
                row(dose, note: time).swipeActions {
                    Button(say("Delete"), role: .destructive) {
                        attempt { try await log.remove(dose.id) }
                    }
                }
            } else {
                row(dose, note: "\(time) · \(dose.source)")
            }
        }
        if doses.isEmpty {
            Text(say("No drinks yet.")).foregroundStyle(.secondary)
        }
    }

    private func row(_ dose: Dose, note: String) -> some View {
        let name = dose.drink.name.isEmpty ? say("Caffeine") : dose.drink.localName
        return FigureRow(name, note, figure: dose.drink.amountText)
    }
}

struct DrinkRowsPreview: PreviewProvider {
    static var previews: some View {
        let caffeine = FakeCaffeine()
        List {
            DrinkButtons([.smallCoffee], log: caffeine)
            LatestDrinks(caffeine, days: 1)
        }
    }
}
