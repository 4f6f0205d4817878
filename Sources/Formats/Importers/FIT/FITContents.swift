import Foundation
import HealthCore

/// What is wanted of one FIT file's messages, which would take too much memory to keep whole.
struct FITContents {
    /// What a record says besides its position.
    struct Reading {
        let date: Date
        let heartRate: Double?
    }

    /// A heart rate outside an activity.
    struct Pulse {
        let date: Date
        let rate: Double
    }

    /// A triathlon has five.
    private static let sessionLimit = 100

    private(set) var fileID: FITFileID?
    private(set) var sport: FITSport?
    private(set) var sessions: [FITSession] = []
    private(set) var points: [RoutePoint] = []
    /// Of the records that have a date.
    private(set) var readings: [Reading] = []
    private(set) var pulses: [Pulse] = []
    private(set) var hasRecords = false
    private(set) var hasSystemTime = false
    /// The last distance that a record gives.
    private(set) var meters: Double?
    private var isAfterPause = false
    private var latestMonitoring: FITMessage?
    private var recordAllowance: Allowance

    init(pointLimit: Int) {
        recordAllowance = Allowance(pointLimit, "points")
    }

    mutating func add(_ message: FITMessage) throws {
        if let record = FITRecord(message) {
            try add(record)
        } else if let monitoring = FITMonitoring(message) {
            try add(monitoring)
        } else if let event = FITEvent(message) {
            if event.startsTimer, !points.isEmpty { isAfterPause = true }
        } else if let session = FITSession(message) {
            if sessions.count < Self.sessionLimit { sessions.append(session) }
        } else {
            fileID = fileID ?? FITFileID(message)
            sport = sport ?? FITSport(message)
        }
    }

    private mutating func add(_ monitoring: FITMonitoring) throws {
        let message = monitoring.withWholeTimestamp(after: latestMonitoring)
        guard let date = message.date(FITMessage.timestampField) else { return }
        latestMonitoring = message
        guard let rate = monitoring.heartRate else { return }
        try recordAllowance.spend()
        pulses.append(Pulse(date: date, rate: rate))
    }

    private mutating func add(_ record: FITRecord) throws {
        hasRecords = true
        hasSystemTime = hasSystemTime || record.hasSystemTime
        meters = record.meters ?? meters
        guard let date = record.date else { return }
        try recordAllowance.spend()
        readings.append(Reading(date: date, heartRate: record.heartRate))

        guard var point = record.point else { return }
        point.startsSegment = isAfterPause
        isAfterPause = false
        if point.isValid { points.append(point) }
    }
}
