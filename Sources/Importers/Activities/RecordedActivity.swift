import Foundation
import HealthCore

/// One workout of a GPX, TCX or FIT file.
package struct RecordedActivity {
    /// Far more than a week at one point a second.
    static let pointLimit = 2_000_000

    package var activity: WorkoutActivity?
    var name: String?
    package var points: [RoutePoint] = []
    /// Where the file says; else the points tell.
    var start: Date?
    var end: Date?
    var duration: TimeInterval?
    /// The device's own figures, in metres and kilocalories.
    package var distance: Double?
    var energy: Double?
    var heartRates: [Double] = []

    /// Adds the workout, and for one on foot its distance. False where it has no times.
    func append(to sink: any ImportSink, origin: Series.Origin, warn: (String) -> Void) throws -> Bool {
        guard let start = start ?? points.first?.date, let last = end ?? points.last?.date,
            Sample.fault(start: start.seconds, end: max(start, last).seconds, value: 0) == nil
        else { return false }
        let (end, route) = (max(start, last), RouteAnalysis(points).whole)
        let meters = distance.flatMap { (0...1e8).contains($0) ? $0 : nil } ?? (points.count > 1 ? route.distance : nil)
        let activity = activity ?? Self.activity(atSpeed: route.speed)
        if self.activity == nil, activity != .other {
            warn(
                "it does not say what was done, and was taken for \(activity.name) from its speed of \((route.speed * 36).rounded() / 10) km/h"
            )
        }
        let rates = heartRates.isEmpty ? points.compactMap(\.heartRate) : heartRates
        let pulse = Workout.Figures(
            .heartRate, unit: "count/min", average: rates.reduce(0, +) / Double(rates.count), minimum: rates.min(),
            maximum: rates.max())
        let workout = Workout(
            activity, duration: duration, distance: meters.map { Amount($0, .meter) },
            energy: energy.map { Amount($0, .kilocalorie) },
            statistics: rates.isEmpty ? [] : [pulse])
        let source = Source("Activity file")
        let walked =
            meters.flatMap {
                activity.isOnFoot && $0 > 0 && end > start
                    ? [Sample(.distanceWalkingRunning, Amount($0, .meter), from: start, to: end, source: source)] : nil
            } ?? []
        var sample = Sample(
            workout, from: start, to: end, route: points, source: source,
            metadata: name.map { ["Name": .text($0)] } ?? [:])
        sample.detail.members = walked.map { SampleReference(type: $0.type, start: $0.start, value: $0.storedValue) }
        for each in [sample] + walked { try sink.append(each, origin: origin) }
        return true
    }

    private static func activity(atSpeed speed: Double) -> WorkoutActivity {
        speed <= 0 ? .other : speed < 2.2 ? .walking : speed < 4.5 ? .running : .other
    }
}

extension WorkoutActivity {
    /// The activity that an app's or a phone's own word means, in any of the languages that Genki has words for.
    init?(everydayName text: String) {
        let word = text.folded
        if let exact = Self.all.first(where: { $0.name.folded == word }) {
            self = exact
        } else if let match = Self.stems.first(where: { $0.stems.split(separator: " ").contains { word.contains($0) } })
        {
            self = match.activity
        } else {
            return nil
        }
    }

    /// Earlier entries win, so that a wheelchair walk is not a walk.
    private static let stems: [(activity: WorkoutActivity, stems: String)] = [
        (.wheelchairWalkPace, "wheelchair rollstuhl fauteuil 車椅子"),
        (
            .hiking,
            "hike hiking wander randonn senderismo escursion trekking vandring trilha ハイキング 徒步 健行 하이킹 хайкинг поход"
        ),
        (.crossCountrySkiing, "langlauf nordicski xcski"),
        (.cycling, "cycl bik ride radfahren rad vélo bici cicl fiets cykl サイクリング バイク 骑 單車 单车 사이클 вело"),
        (.walking, "walk gehen spazier marche camin cammin wandel gång promenad spacer ウォーキング 步行 걷기 ходьба"),
        (.running, "run jog laufen course correr carrera corrida corsa hardlopen löpning bieg ランニング 跑步 달리기 бег"),
        (.swimming, "swim schwimm natation natación nuoto zwem スイミング 游泳 수영 плавание"),
        (.functionalStrengthTraining, "functional funktionell fonctionnel funcional 機能的"),
        (.traditionalStrengthTraining, "strength weight kraft musculation fuerza 筋力 力量"),
        (.highIntensityIntervalTraining, "hiit interval インターバル"),
        (.yoga, "yoga ヨガ 瑜伽 요가 йога"), (.rowing, "rowing rower rudern aviron ローイング"),
    ]
}
