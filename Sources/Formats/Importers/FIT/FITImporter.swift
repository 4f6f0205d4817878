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

    func read(_ file: InputFile, into activities: inout [RecordedActivity]) throws {
        try FITDecoder.decode(Self.content(of: file)) { messages in
            activities += Self.activities(in: messages)
        }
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
            activity.activity = messages.lazy.compactMap(FITSport.init).first?.activity
            activity.take(points, and: records, within: Date.calendarRange)
            return [activity]
        }
        let isMultisport = sessions.count > 1
        let firstStart = sessions.compactMap(\.start).min()
        return sessions.prefix(sessionLimit).map { session in
            var activity = RecordedActivity(session: session, records: records)
            var span = Date.calendarRange
            if isMultisport, let start = activity.start, let end = activity.end {
                span = start...max(start, end)
                activity.metadata[MetadataKey.multisport] = .multisport(
                    startingAt: firstStart ?? start)
            }
            activity.take(points, and: records, within: span)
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
        if let session, activity == nil, !session.isGeneric {
            activity = .other
            unknownActivity = "sport \(session.sport)"
        }
        if let sessionStart = session?.start, let elapsedTime = session?.elapsedTime {
            start = sessionStart
            end = sessionStart + elapsedTime.rounded()
        } else {
            let stretches = records.compactMap(\.date).believedStretches
            start = session?.start ?? stretches.first?.lowerBound
            end = stretches.last?.upperBound ?? start
        }
        if start == nil, session?.hasSystemTime == true || records.contains(where: \.hasSystemTime)
        {
            fault = "its device did not know the date, and counted from when it was switched on"
        }
        statedHeartRate = session?.heartRate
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
