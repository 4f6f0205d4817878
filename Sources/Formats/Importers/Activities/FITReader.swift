import Foundation
import HealthCore

/// Reads the sessions of a FIT activity file. The numbers are those of the FIT profile.
package enum FITReader {
    static let sizeLimit = 256 << 20

    private enum Kind: Int {
        case fileID = 0
        case session = 18
        case record = 20
        case event = 21
    }

    private static let activityFile = 4
    private static let epoch = Date(utcMidnightOf: Day(year: 1989, month: 12, day: 31))
    private static let sports: [Int: WorkoutActivity] = [
        1: .running, 2: .cycling, 3: .transition, 5: .swimming, 6: .basketball, 7: .soccer,
        8: .tennis,
        10: .crossTraining, 11: .walking,
        12: .crossCountrySkiing, 13: .downhillSkiing, 14: .snowboarding, 15: .rowing, 16: .hiking,
        17: .hiking,
        19: .paddleSports, 21: .cycling, 25: .golf,
    ]

    package static func activities(in bytes: [UInt8]) throws -> [RecordedActivity] {
        var activities: [RecordedActivity] = []
        try FITDecoder.decode(bytes) { messages in
            func all(_ kind: Kind) -> [[UInt8: Int]] {
                messages.filter { $0.number == kind.rawValue }.map(\.fields)
            }
            guard all(.fileID).first?[0] ?? activityFile == activityFile else { return }
            let (points, records, sessions) = (points(in: messages), all(.record), all(.session))
            // A device that lost power leaves records and no session.
            for session in sessions.isEmpty && !records.isEmpty
                ? [[:]] : Array(sessions.prefix(100))
            {
                var activity = activity(session: session, records: records)
                let span =
                    sessions.count > 1
                    ? (activity.start ?? epoch)...max(
                        activity.start ?? epoch, activity.end ?? epoch)
                    : Date.calendarRange
                activity.points = points.filter { span.contains($0.date) }
                activity.heartRates = records.filter { date($0).map(span.contains) == true }
                    .compactMap {
                        $0[3].map(Double.init)
                    }
                activities.append(activity)
            }
        }
        return activities
    }

    private static func activity(session: [UInt8: Int], records: [[UInt8: Int]]) -> RecordedActivity
    {
        var activity = RecordedActivity(
            activity: session[5].flatMap { $0 == 0 ? nil : sports[$0] ?? .other })
        activity.start = date(session, 2) ?? records.lazy.compactMap { date($0) }.first
        activity.end =
            session[7].flatMap { elapsed in
                activity.start.map { $0 + (Double(elapsed) / 1000).rounded() }
            }
            ?? records.reversed().lazy.compactMap { date($0) }.first
        activity.duration = session[8].map { Double($0) / 1000 }
        activity.distance = (session[9] ?? records.last { $0[5] != nil }?[5]).map {
            Double($0) / 100
        }
        activity.energy = session[11].map(Double.init)
        return activity
    }

    private static func points(in messages: [FITDecoder.Message]) -> [RoutePoint] {
        var points: [RoutePoint] = []
        var wasStopped = false
        for message in messages {
            let fields = message.fields
            // The timer (event 0) starting (type 0) after points have been recorded ends a pause.
            if message.number == Kind.event.rawValue, fields[0] == 0, fields[1] == 0,
                !points.isEmpty
            {
                wasStopped = true
            }
            guard message.number == Kind.record.rawValue, let date = date(fields),
                let latitude = fields[0],
                let longitude = fields[1]
            else { continue }
            let degrees = 180 / Double(1 << 31)
            var point = RoutePoint(
                date: date, latitude: Double(latitude) * degrees,
                longitude: Double(longitude) * degrees,
                altitude: (fields[78] ?? fields[2]).map { Double($0) / 5 - 500 })
            (point.heartRate, point.speed) = (
                fields[3].map(Double.init), (fields[73] ?? fields[6]).map { Double($0) / 1000 }
            )
            (point.startsSegment, wasStopped) = (wasStopped, false)
            if point.isValid { points.append(point) }
        }
        return points
    }

    private static func date(_ fields: [UInt8: Int], _ field: UInt8 = FITDecoder.timestampField)
        -> Date?
    {
        fields[field].map { epoch + Double($0) }
    }
}
