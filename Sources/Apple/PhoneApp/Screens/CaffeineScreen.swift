import Caffeine
import Charts
import Foundation
import HealthCore
import Phrasing
import Screens
import SwiftUI
import Wording

struct CaffeineScreen<Log: DrinkLog>: View {
    private static var usualDrinks: Int { 4 }

    let caffeine: Log

    var body: some View {
        let curve = caffeine.curve
        List {
            Section {
                CaffeineLevel(curve, at: caffeine.now)
                CurveChart(curve: curve, now: caffeine.now)
            } footer: {
                Text(curve.advice(at: caffeine.now).localText(at: caffeine.now))
            }
            Section(say("Add a drink")) {
                DrinkButtons(Array(curve.drinksByHabit.prefix(Self.usualDrinks)), log: caffeine)
                NavigationLink(say("Another drink, amount or time")) {
                    DrinkForm(caffeine: caffeine)
                }
            }
            Section(say("History")) { LatestDrinks(caffeine, days: Day.perWeek) }
        }
        .navigationTitle(say("Caffeine"))
    }
}

/// The level from this morning to tomorrow's, with the target for bedtime.
private struct CurveChart: View {
    private static let hoursBefore = 6.0
    private static let hoursAfter = 18.0

    let curve: CaffeineCurve
    let now: Date

    var body: some View {
        let span =
            now - Self.hoursBefore * Seconds.perHour...now + Self.hoursAfter * Seconds.perHour
        let bedtime = curve.bedtime(after: now)
        let atBedtime = curve.milligrams(at: bedtime).fixed()
        Chart {
            ForEach(curve.points(in: span), id: \.date) { point in
                LineMark(
                    x: .value(say("Time"), point.date), y: .value(say("Level"), point.milligrams)
                )
                .foregroundStyle(Color.brown)
            }
            RuleMark(x: .value(say("Now"), now)).foregroundStyle(.secondary)
            RuleMark(y: .value(say("Target"), curve.settings.bedtimeTarget))
                .foregroundStyle(.secondary)
                .lineStyle(StrokeStyle(dash: [4]))
        }
        .frame(height: 160)
        // A hundred points are of no use read aloud.
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(say("Level"))
        .accessibilityValue(say("\(atBedtime) mg left at bedtime, \(Localized.clock(bedtime))."))
    }
}

/// Logs any drink or amount, at any time.
private struct DrinkForm<Log: DrinkLog>: View {
    let caffeine: Log
    @State private var date: Date
    @State private var milligrams = Drink.smallCoffee.milligrams
    @Environment(\.attempt) private var attempt
    @Environment(\.dismiss) private var dismiss

    init(caffeine: Log) {
        self.caffeine = caffeine
        date = caffeine.now
    }

    var body: some View {
        Form {
            DatePicker(say("When"), selection: $date)
            Section {
                ForEach(caffeine.curve.settings.drinks, id: \.name) { drink in
                    Button {
                        add(drink)
                    } label: {
                        FigureRow(drink.localName, figure: drink.amountText)
                    }
                }
            }
            Section(say("Or milligrams")) {
                let amount = Drink("", milligrams: milligrams)
                Stepper(value: $milligrams, in: 1...1000, step: 5) { Text(amount.amountText) }
                Button(say("Add")) { add(amount) }
            }
        }
        .navigationTitle(say("Add a drink"))
    }

    private func add(_ drink: Drink) {
        attempt {
            try await caffeine.add(drink, at: date, replacing: nil)
            dismiss()
        }
    }
}

struct CaffeineScreenPreview: PreviewProvider {
    static var previews: some View {
        let caffeine = FakeCaffeine()
        NavigationStack { CaffeineScreen(caffeine: caffeine) }
        DrinkForm(caffeine: caffeine)
    }
}
