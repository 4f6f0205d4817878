import Foundation
import HealthCore
import ImportSupport

/// Reads the sessions of a FIT activity file.
struct FITImporter: ActivityImporter {
    let name = "FIT"
    let origin = Series.Origin.fit

    func recognizes(_ file: InputFile) -> Bool {
        FITDecoder.hasSignature(file.head[...])
    }

    func read(_ file: InputFile, into activities: inout [RecordedActivity]) throws {
        var allowance = ActivityAllowance(pointLimit: file.settings.limits.points)
        try FITDecoder.decode(file) { contents in
            activities += try Self.activities(in: contents, within: &allowance)
        }
    }

    private static func activities(
        in contents: FITContents, within allowance: inout ActivityAllowance
    )
        throws -> [RecordedActivity]
    {
        guard contents.fileID?.isActivity ?? true else { return [] }
        let sessions = contents.sessions

        // A device that lost power leaves records and no session.
        if sessions.isEmpty, contents.hasRecords {
            var activity = RecordedActivity(session: nil, contents: contents)
            activity.activity = contents.sport?.activity
            try activity.take(contents, during: Date.calendarRange, within: &allowance)
            return [activity]
        }
        let isMultisport = sessions.count > 1
        let firstStart = sessions.compactMap(\.start).min()
        return try sessions.map { session in
            var activity = RecordedActivity(session: session, contents: contents)
            var span = Date.calendarRange
            if isMultisport, let start = activity.start, let end = activity.end {
                span = start...max(start, end)
                activity.metadata[MetadataKey.multisport] = .multisport(
                    startingAt: firstStart ?? start)
            }
            try activity.take(contents, during: span, within: &allowance)
            return activity
        }
    }
}

extension FITDecoder {
    static func decode(_ file: InputFile, _ body: (FITContents) throws -> Void) throws {
        let sizeLimit = file.settings.limits.fitMegabytes * ByteCount.megabyte
        let tooLarge = Damage("it is larger than \(ByteCount.text(sizeLimit))")
        if let size = file.size, size > sizeLimit { throw tooLarge }
        let source = file.bytes()
        let content = try source.bytes(upTo: sizeLimit)
        guard try source.bytes(upTo: 1).isEmpty else { throw tooLarge }
        try decode(content, pointLimit: file.settings.limits.points, body)
    }
}

extension RecordedActivity {
    /// What the session does not say, the records do.
    fileprivate init(session: FITSession?, contents: FITContents) {
        self.init(activity: session?.activity)
        if let session, activity == nil, !session.isGeneric {
            activity = .other
            unknownActivity = "sport \(session.sport)"
        }
        if let sessionStart = session?.start, let elapsedTime = session?.elapsedTime {
            start = sessionStart
            end = sessionStart + elapsedTime.rounded()
        } else {
            let stretches = contents.readings.map(\.date).believedStretches
            start = session?.start ?? stretches.first?.lowerBound
            end = stretches.last?.upperBound ?? start
        }
        if start == nil, session?.hasSystemTime == true || contents.hasSystemTime {
            fault = "its device did not know the date, and counted from when it was switched on"
        }
        statedHeartRate = session?.heartRate
        duration = session?.timerTime
        distance = session?.meters ?? contents.meters
        energy = session?.kilocalories
    }

    fileprivate mutating func take(
        _ contents: FITContents, during span: ClosedRange<Date>,
        within allowance: inout ActivityAllowance
    ) throws {
        let readings = contents.readings.filter { span.contains($0.date) }
        // Sessions may overlap, and then each has its own copy.
        try allowance.points.spend(readings.count)
        try allowance.spend(on: self)
        points = contents.points.filter { span.contains($0.date) }
        heartRates = readings.compactMap(\.heartRate)
    }
}
