import Foundation
import HealthCore
import ImportSupport

/// Reads the sessions of a FIT activity file.
struct FITImporter: ActivityImporter {
    private static let sizeLimit = 256 * ByteCount.megabyte
    /// A triathlon has five.
    private static let sessionLimit = 100

    let name = "FIT"
    let origin = Series.Origin.fit

    func recognizes(_ file: InputFile) -> Bool {
        FITDecoder.hasSignature(file.head[...])
    }

    func activities(in file: InputFile) throws -> [RecordedActivity] {
        var activities: [RecordedActivity] = []
        try FITDecoder.decode(Self.content(of: file)) { messages in
            activities += Self.activities(in: messages)
        }
        return activities
    }

    private static func content(of file: InputFile) throws -> [UInt8] {
        let tooLarge = Damage("it is larger than \(ByteCount.text(sizeLimit))")
        if let size = file.size, size > sizeLimit { throw tooLarge }
        let source = file.bytes()
        let content = try source.bytes(upTo: sizeLimit)
        guard try source.bytes(upTo: 1).isEmpty else { throw tooLarge }
        return content
    }

    private static func activities(in messages: [FITMessage]) -> [RecordedActivity] {
        guard messages.lazy.compactMap(FITFileID.init).first?.isActivity ?? true else { return [] }
        let records = messages.compactMap(FITRecord.init)
        let sessions = messages.compactMap(FITSession.init)
        let points = points(in: messages)

        // A device that lost power leaves records and no session.
        if sessions.isEmpty, !records.isEmpty {
            var activity = RecordedActivity(session: nil, records: records)
            activity.take(points, and: records, within: Date.calendarRange)
            return [activity]
        }
        return sessions.prefix(sessionLimit).map { session in
            var activity = RecordedActivity(session: session, records: records)
            let ownSpan = sessions.count > 1 ? activity.span : nil
            activity.take(points, and: records, within: ownSpan ?? Date.calendarRange)
            return activity
        }
    }

    private static func points(in messages: [FITMessage]) -> [RoutePoint] {
        var points: [RoutePoint] = []
        var isAfterPause = false
        for message in messages {
            if FITEvent(message)?.startsTimer == true, !points.isEmpty {
                isAfterPause = true
            }
            guard var point = FITRecord(message)?.point else { continue }
            point.startsSegment = isAfterPause
            isAfterPause = false
            if point.isValid { points.append(point) }
        }
        return points
    }
}

extension RecordedActivity {
    /// What the session does not say, the records do.
    fileprivate init(session: FITSession?, records: [FITRecord]) {
        self.init(activity: session?.activity)
        start = session?.start ?? records.first { $0.date != nil }?.date
        if let start, let elapsedTime = session?.elapsedTime {
            end = start + elapsedTime.rounded()
        } else {
            end = records.last { $0.date != nil }?.date
        }
        duration = session?.timerTime
        distance = session?.meters ?? records.last { $0.meters != nil }?.meters
        energy = session?.kilocalories
    }

    fileprivate mutating func take(
        _ allPoints: [RoutePoint], and records: [FITRecord], within span: ClosedRange<Date>
    ) {
        points = allPoints.filter { span.contains($0.date) }
        for record in records {
            if let date = record.date, span.contains(date), let heartRate = record.heartRate {
                heartRates.append(heartRate)
            }
        }
    }
}
