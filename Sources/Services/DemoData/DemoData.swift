import Foundation
import GenkiStore
import ImportSupport

/// A made-up year of someone with an iPhone and a Watch. A day's data depends only on its date.
package struct DemoData {
    private static let format = "Demo data"
    private static let watch = (
        source: Source("Demo Watch"), device: Device(name: "Apple Watch", model: "Watch")
    )
    private static let phone = (
        source: Source("Demo iPhone"), device: Device(name: "iPhone", model: "iPhone")
    )

    private let day: Day
    private let midnight: Date
    private var random: SeededGenerator
    private var samples: [Sample] = []

    /// Fills a store up to the present. Refuses one that holds anything real.
    package static func fill(_ store: HealthStore, days: Int) async throws -> ImportReport {
        let (imports, types, calendar) = try await store.read {
            (try $0.imports(), try $0.types(), try $0.calendar())
        }
        guard
            types.isEmpty
                || (!imports.isEmpty && imports.allSatisfy { $0.format == format || $0.isUndone })
        else {
            throw HealthError(
                .invalid,
                "This store holds real data, so it gets no demo data. Give the demo a folder of its own with --data."
            )
        }
        let (spool, now) = (Spool(in: store.scratchFolder), store.now)
        let today = calendar.day(of: now)
        var findings = FileFindings(format: format)
        for day in (today - (days - 1))...today {
            var demo = DemoData(
                day: day, midnight: calendar.start(of: day),
                random: SeededGenerator(seed: day.number))
            let rings = demo.live()
            if day < today { findings.rings.append(rings) }
            for sample in demo.samples where sample.end <= now {
                try spool.append(sample, origin: .export)
            }
        }
        return try await store.commit(
            spool, findings: findings, file: "demo", options: ImportOptions())
    }

    private mutating func live() -> ActivitySummary {
        let vigour =
            1 + 0.2 * sin(Double(day.number) / 58) + number(-0.35...0.3)
            + (day.daysSinceMonday >= 5 ? 0.2 : 0)
        let walk =
            number(0...1) < 0.5 * vigour
            ? (start: number(7...17).rounded(.down) * 3600, length: number(4...12).rounded() * 600)
            : nil
        var steps = 0.0
        for start in stride(from: 7 * 3600.0, to: 22.5 * 3600, by: 600) {
            let isWalking = walk.map { ($0.start..<$0.start + $0.length).contains(start) } ?? false
            guard isWalking || number(0...1) < 0.3 * vigour else { continue }
            let (count, length) =
                isWalking
                ? (number(1090...1150).rounded(), 600) : (number(80...520).rounded(), 300.0)
            steps += count
            for (recorder, share) in [(Self.watch, 1), (Self.phone, number(0.85...1))] {
                add(
                    .stepCount, (count * share).rounded(), "count", at: start, for: length,
                    by: recorder)
                add(
                    .distanceWalkingRunning, (count * share * 0.75).rounded() / 1000, "km",
                    at: start, for: length,
                    by: recorder)
            }
            add(.activeEnergyBurned, (count * 0.4).rounded() / 10, "kcal", at: start, for: length)
            add(
                .heartRate, (isWalking ? number(102...124) : number(72...98)).rounded(),
                "count/min", at: start + 100)
        }
        for hour in 0..<24
        where walk.map({ ($0.start...$0.start + $0.length).contains(Double(hour) * 3600) }) != true
        {
            add(
                .heartRate, (hour < 7 ? number(49...60) : number(60...78)).rounded(), "count/min",
                at: Double(hour) * 3600 + 50)
        }
        add(
            .restingHeartRate, (58 - 3 * vigour + number(0...3)).rounded(), "count/min",
            at: 6 * 3600)
        add(
            .bodyMass,
            ((63 + sin(Double(day.number) / 70) + number(-0.3...0.3)) * 10).rounded() / 10, "kg",
            at: 7 * 3600, by: Self.phone)
        add(.walkingStepLength, number(72...78).rounded(), "cm", at: 12 * 3600, by: Self.phone)
        if let walk { addWalk(from: midnight + walk.start, lasting: walk.length) }
        addCoffeeAndSleep()
        var rings = ActivitySummary(day: day)
        rings.activeEnergy = .init(value: (steps * 0.04).rounded(), goal: 450)
        (rings.exerciseTime, rings.standHours) = (
            .init(value: (walk?.length ?? 900) / 60, goal: 30),
            .init(value: number(9...15).rounded(), goal: 12)
        )
        return rings
    }

    private mutating func addCoffeeAndSleep() {
        let hasLateCoffee = number(0...1) < 0.35
        for (hour, name, milligrams) in [(7.5, "Small coffee", 96.0), (10.5, "Green tea", 28)]
            + (hasLateCoffee ? [(16, "Double espresso", 128)] : [])
        {
            let moment = midnight + (hour * 3600 + number(0...1800)).rounded()
            samples.append(
                Sample(
                    .dietaryCaffeine, Amount(milligrams, .milligram), at: moment,
                    source: Self.phone.source,
                    metadata: ["HKFoodType": .text(name)]))
        }
        var moment =
            midnight + (23 * 3600 + number(0...3000) + (hasLateCoffee ? 1200 : 0)).rounded()
        let waking = midnight + number(30.2 * 3600...31 * 3600).rounded()
        samples.append(
            Sample(
                .sleepAnalysis, .inBed, from: moment - 900, to: waking + 300,
                source: Self.phone.source,
                device: Self.phone.device))
        let cycle: [(Night.Stage, Double)] = [
            (.asleepCore, 35), (.asleepDeep, 15), (.asleepCore, 15), (.asleepREM, 22), (.awake, 3),
        ]
        for (stage, minutes) in repeatElement(cycle, count: 9).joined() where moment < waking {
            let end = min(waking, moment + (minutes * number(0.6...1.4)).rounded() * 60)
            samples.append(
                Sample(
                    .sleepAnalysis, stage, from: moment, to: end, source: Self.watch.source,
                    device: Self.watch.device))
            moment = end
        }
    }

    /// One of a few favourite loops, at 1.4 m/s, from a park in Tokyo.
    private mutating func addWalk(from start: Date, lasting length: Double) {
        let (heading, wobble, count) = (
            length / 300 + number(0...1).rounded() * 2, length / 170, Int(length / 5)
        )
        var (north, east) = (0.0, 0.0)
        let route = (0...count).map { index in
            let turn = Double(index) / Double(count) * 2 * .pi
            let (course, pace) = (
                heading + turn + 0.7 * sin(3 * turn + wobble) + 0.4 * sin(11 * turn),
                7 + 0.5 * sin(2 * turn + wobble)
            )
            defer { (north, east) = (north + pace * cos(course), east + pace * sin(course)) }
            return RoutePoint(
                date: start + Double(index * 5), latitude: 35.6717 + north / 111_195,
                longitude: 139.6949 + east / 90_330, altitude: 35 + 14 * sin(2 * turn))
        }
        let workout = Workout(
            .walking, distance: Amount(length * 1.4, .meter),
            energy: Amount((length * 0.075).rounded(), .kilocalorie))
        samples.append(
            Sample(
                workout, from: start, to: start + length, route: route, source: Self.watch.source,
                device: Self.watch.device))
    }

    private mutating func add(
        _ type: SampleType, _ value: Double, _ unit: HealthUnit, at seconds: Double,
        for length: Double = 0,
        by recorder: (source: Source, device: Device) = watch
    ) {
        samples.append(
            Sample(
                type: type, quantity: Quantity(value, unit), from: midnight + seconds,
                to: midnight + seconds + length,
                source: recorder.source, device: recorder.device))
    }

    private mutating func number(_ range: ClosedRange<Double>) -> Double {
        .random(in: range, using: &random)
    }
}
