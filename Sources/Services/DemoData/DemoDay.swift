import Foundation
import HealthCore

/// One made-up day and the night after it. Times of day are seconds after midnight, and the figures
/// are chosen to look plausible.
struct DemoDay {
    private struct Recorder {
        static let watch = Recorder(
            source: Source("Demo Watch"), device: Device(name: "Apple Watch", model: "Watch"))
        static let phone = Recorder(
            source: Source("Demo iPhone"), device: Device(name: "iPhone", model: "iPhone"))

        let source: Source
        let device: Device
    }

    private struct Outing {
        let start: TimeInterval
        let length: TimeInterval

        var end: TimeInterval { start + length }
    }

    private static let hour = Seconds.perHour
    private static let minute = Seconds.perMinute
    /// Steps are recorded once in this time.
    private static let slot = 10 * minute
    static let usualSleep = 7 * hour
    private static let usualSteps = 11_000.0
    private static let secondsOfSleepPerStep = 0.1
    private static let metersPerStep = 0.75
    private static let kilocaloriesPerStep = 0.04

    private(set) var samples: [Sample] = []
    private(set) var rings: ActivitySummary

    /// How long the night after the day is.
    private(set) var comingSleep = usualSleep
    private let day: Day
    private let person: DemoPerson
    private let midnight: Date
    private var random: SeededGenerator
    /// About 1; more on a lively day.
    private var vigour = 1.0
    private var outing: Outing?
    private var steps = 0.0

    init(
        _ day: Day, of person: DemoPerson, afterSleeping slept: TimeInterval,
        in calendar: HealthCalendar
    ) {
        self.day = day
        self.person = person
        midnight = calendar.start(of: day)
        random = SeededGenerator(seed: day.number)
        rings = ActivitySummary(day: day)

        planDay()
        addSteps()
        addRestingPulse()
        addBodyMeasures()
        addOuting()
        let hasLateCoffee = chance(0.35)
        addDrinks(lateCoffee: hasLateCoffee)
        let tiredness = (steps - Self.usualSteps) * Self.secondsOfSleepPerStep
        addSleep(delay: (hasLateCoffee ? 20 * Self.minute : 0) - tiredness)
        closeRings()
        addVariability(afterSleeping: slept)
        addBloodPressure()
    }

    private mutating func planDay() {
        let season = 0.2 * sin(Double(day.number) / 58)
        let isWeekend = day.daysSinceMonday >= 5
        vigour = 1 + season + number(-0.35...0.3) + (isWeekend ? 0.2 : 0)
        if chance(0.5 * vigour) {
            let start = number(7...17).rounded(.down) * Self.hour
            outing = Outing(start: start, length: wholeNumber(4...12) * Self.slot)
        }
    }

    private mutating func addSteps() {
        for start in stride(from: 7 * Self.hour, to: 22.5 * Self.hour, by: Self.slot) {
            if let outing, (outing.start..<outing.end).contains(start) {
                addMovement(steps: 1090...1150, pulse: 102...124, at: start, for: Self.slot)
            } else if chance(0.3 * vigour) {
                addMovement(steps: 80...520, pulse: 72...98, at: start, for: Self.slot / 2)
            }
        }
    }

    /// The phone counts the same steps as the Watch, and misses a few.
    private mutating func addMovement(
        steps range: ClosedRange<Double>, pulse: ClosedRange<Double>, at start: TimeInterval,
        for length: TimeInterval
    ) {
        let count = wholeNumber(range)
        steps += count
        let countOnPhone = count * number(0.85...1)
        for (recorder, count) in [(Recorder.watch, count), (.phone, countOnPhone)] {
            let kilometers = (count * Self.metersPerStep).rounded() / Meters.perKilometer
            add(.stepCount, count.rounded(), "count", at: start, for: length, by: recorder)
            add(.distanceWalkingRunning, kilometers, "km", at: start, for: length, by: recorder)
        }
        let energy = toTenths(count * Self.kilocaloriesPerStep)
        add(.activeEnergyBurned, energy, "kcal", at: start, for: length)
        add(.heartRate, wholeNumber(pulse), "count/min", at: start + 100)
    }

    private mutating func addRestingPulse() {
        for time in stride(from: 0, to: Seconds.perDay, by: Self.hour) {
            if let outing, (outing.start...outing.end).contains(time) { continue }
            let isAsleep = time < 7 * Self.hour
            add(.heartRate, wholeNumber(isAsleep ? 49...60 : 60...78), "count/min", at: time + 50)
        }
        var resting = 58 - 3 * vigour + number(0...3)
        if person.isFitter(on: day) { resting -= 4 }
        if person.isIll(on: day) { resting += 12 }
        add(.restingHeartRate, resting.rounded(), "count/min", at: 6 * Self.hour)
    }

    private mutating func addVariability(afterSleeping slept: TimeInterval) {
        let rest = (slept - Self.usualSleep) / Self.hour
        let milliseconds =
            person.isIll(on: day) ? 21 : 48 + 7 * rest + number(-6...6) + number(-6...6)
        add(.heartRateVariabilitySDNN, milliseconds.rounded(), "ms", at: 5 * Self.hour)
    }

    private mutating func addBloodPressure() {
        guard chance(0.5) else { return }
        let morning = midnight + 7.25 * Self.hour
        let tension = number(-5...5)
        let levels: KeyValuePairs<SampleType, Double> = [
            .bloodPressureSystolic: 121, .bloodPressureDiastolic: 78,
        ]
        for (type, level) in levels {
            let value = Quantity((level + tension + number(-4...4)).rounded(), "mmHg")
            samples.append(
                Sample(
                    type: type, quantity: value, from: morning, to: morning,
                    source: Source("Demo Cuff")))
        }
    }

    private mutating func addBodyMeasures() {
        let weight = 63 + sin(Double(day.number) / 70) + number(-0.3...0.3)
        add(.bodyMass, toTenths(weight), "kg", at: 7 * Self.hour, by: .phone)
        add(.walkingStepLength, wholeNumber(72...78), "cm", at: 12 * Self.hour, by: .phone)
    }

    private mutating func addOuting() {
        guard let outing else { return }
        let start = midnight + outing.start
        let loop = DemoLoop(duration: outing.length, takesOtherWay: wholeNumber(0...1) == 1)
        // Some days are brisker than others.
        let time = (outing.length * wholeNumber(88...100) / 100).rounded()
        let kilocaloriesPerSecond = 0.075
        let workout = Workout(
            .walking, distance: Amount(outing.length * DemoLoop.speed, .meter),
            energy: Amount((outing.length * kilocaloriesPerSecond).rounded(), .kilocalorie))
        samples.append(
            Sample(
                workout, from: start, to: start + time,
                route: loop.route(from: start, taking: time),
                source: Recorder.watch.source, device: Recorder.watch.device))
    }

    private mutating func addDrinks(lateCoffee: Bool) {
        addDrink("Small coffee", milligrams: 96, after: 7.5 * Self.hour)
        addDrink("Green tea", milligrams: 28, after: 10.5 * Self.hour)
        if lateCoffee {
            addDrink("Double espresso", milligrams: 128, after: 16 * Self.hour)
        }
    }

    private mutating func addDrink(_ name: String, milligrams: Double, after time: TimeInterval) {
        let moment = midnight + (time + number(0...30 * Self.minute)).rounded()
        samples.append(
            Sample(
                .dietaryCaffeine, Amount(milligrams, .milligram), at: moment,
                source: Recorder.phone.source, metadata: ["HKFoodType": .text(name)]))
    }

    private mutating func addSleep(delay: TimeInterval) {
        var moment = midnight + (23 * Self.hour + number(0...50 * Self.minute) + delay).rounded()
        let waking = midnight + wholeNumber(30.2 * Self.hour...31 * Self.hour)
        comingSleep = waking.timeIntervalSince(moment)
        addSleep(.inBed, from: moment - 15 * Self.minute, to: waking + 5 * Self.minute, by: .phone)

        let minutesByStage: KeyValuePairs<Night.Stage, Double> = [
            .asleepCore: 35, .asleepDeep: 15, .asleepCore: 15, .asleepREM: 22, .awake: 3,
        ]
        while moment < waking {
            for (stage, minutes) in minutesByStage where moment < waking {
                let length = (minutes * number(0.6...1.4)).rounded() * Self.minute
                let end = min(waking, moment + length)
                addSleep(stage, from: moment, to: end, by: .watch)
                moment = end
            }
        }
    }

    private mutating func addSleep(
        _ stage: Night.Stage, from start: Date, to end: Date, by recorder: Recorder
    ) {
        samples.append(
            Sample(
                .sleepAnalysis, stage, from: start, to: end, source: recorder.source,
                device: recorder.device))
    }

    private mutating func closeRings() {
        let exercise = outing?.length ?? 15 * Self.minute
        rings.activeEnergy = .init(value: (steps * Self.kilocaloriesPerStep).rounded(), goal: 450)
        rings.exerciseTime = .init(value: exercise / Self.minute, goal: 30)
        rings.standHours = .init(value: wholeNumber(9...15), goal: 12)
    }

    private mutating func add(
        _ type: SampleType, _ value: Double, _ unit: HealthUnit, at time: TimeInterval,
        for length: TimeInterval = 0, by recorder: Recorder = .watch
    ) {
        let start = midnight + time
        samples.append(
            Sample(
                type: type, quantity: Quantity(value, unit), from: start, to: start + length,
                source: recorder.source, device: recorder.device))
    }

    private mutating func number(_ range: ClosedRange<Double>) -> Double {
        .random(in: range, using: &random)
    }
    private mutating func wholeNumber(_ range: ClosedRange<Double>) -> Double {
        number(range).rounded()
    }
    private mutating func chance(_ probability: Double) -> Bool { number(0...1) < probability }
    private func toTenths(_ value: Double) -> Double { (value * 10).rounded() / 10 }
}
