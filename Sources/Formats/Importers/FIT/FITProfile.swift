import Foundation
import HealthCore
import ImportSupport

// The messages that Genki reads. Their numbers, fields and scales are those of Garmin's FIT
// profile.

/// A message of any kind, as the file has it.
struct FITMessage {
    /// Every kind of message has its time in this field.
    static let timestampField: UInt8 = 253
    private static let firstDateValue = 0x1000_0000
    private static let epoch = Date(utcMidnightOf: Day(year: 1989, month: 12, day: 31))

    /// Tells the kind of message.
    let number: Int
    /// By field number. Fields that hold their type's "invalid" value are left out.
    var fields: [UInt8: Int] = [:]

    /// - Parameter scale: What the file has multiplied the value by.
    func value(_ field: UInt8, scale: Double = 1) -> Double? {
        fields[field].map { Double($0) / scale }
    }

    /// Nil also for a system time.
    func date(_ field: UInt8) -> Date? {
        hasSystemTime(field) ? nil : value(field).map { Self.epoch + $0 }
    }

    /// A device that does not know the date yet counts the seconds since it was switched on.
    func hasSystemTime(_ field: UInt8) -> Bool {
        fields[field] ?? .max < Self.firstDateValue
    }
}

/// One kind of message, with names for its fields.
protocol FITMessageKind {
    static var messageNumber: Int { get }
    init(message: FITMessage)
}

extension FITMessageKind {
    /// Nil for a message of another kind.
    init?(_ message: FITMessage) {
        guard message.number == Self.messageNumber else { return nil }
        self.init(message: message)
    }
}

/// Says what the file is: an activity, a course, settings and so on.
struct FITFileID: FITMessageKind {
    static let messageNumber = 0
    private static let typeField: UInt8 = 0
    private static let activityType = 4
    private static let monitoringTypes = [15, 32]

    let message: FITMessage

    /// Also where it does not say.
    var isActivity: Bool {
        guard let type = message.fields[Self.typeField] else { return true }
        return type == Self.activityType
    }

    var isMonitoring: Bool {
        message.fields[Self.typeField].map(Self.monitoringTypes.contains) == true
    }
}

/// What a watch notes all day long.
struct FITMonitoring: FITMessageKind {
    static let messageNumber = 55
    private static let shortTimestampField: UInt8 = 26
    private static let heartRateField: UInt8 = 27
    private static let shortTimestampBits = 0xFFFF

    let message: FITMessage

    /// It is zero while the watch is off the wrist.
    var heartRate: Double? { message.value(Self.heartRateField).flatMap { $0 > 0 ? $0 : nil } }

    /// Most of these messages have only the last bits of their time.
    func withWholeTimestamp(after earlier: FITMessage?) -> FITMessage {
        guard let short = message.fields[Self.shortTimestampField],
            let clock = earlier?.fields[FITMessage.timestampField]
        else { return message }
        var whole = message
        whole.fields[FITMessage.timestampField] =
            clock + ((short - clock) & Self.shortTimestampBits)
        return whole
    }
}

/// The totals of one sport within an activity.
struct FITSession: FITMessageKind {
    private enum Field {
        static let startTime: UInt8 = 2
        static let sport: UInt8 = 5
        static let subSport: UInt8 = 6
        static let totalElapsedTime: UInt8 = 7
        static let totalTimerTime: UInt8 = 8
        static let totalDistance: UInt8 = 9
        static let totalCalories: UInt8 = 11
        static let averageHeartRate: UInt8 = 16
        static let maximumHeartRate: UInt8 = 17
        static let minimumHeartRate: UInt8 = 64
    }

    static let messageNumber = 18
    private static let genericSport = 0

    let message: FITMessage

    var sport: Int { message.fields[Field.sport] ?? Self.genericSport }
    var isGeneric: Bool { sport == Self.genericSport }

    var activity: WorkoutActivity? {
        WorkoutActivity(fitSport: sport, subSport: message.fields[Field.subSport] ?? 0)
    }

    var heartRate: Workout.Figures? {
        guard let average = message.value(Field.averageHeartRate), average > 0 else { return nil }
        return Workout.Figures(
            .heartRate, unit: "count/min", average: average,
            minimum: message.value(Field.minimumHeartRate),
            maximum: message.value(Field.maximumHeartRate))
    }

    var hasSystemTime: Bool { message.hasSystemTime(Field.startTime) }

    var start: Date? { message.date(Field.startTime) }
    /// With pauses.
    var elapsedTime: TimeInterval? { message.value(Field.totalElapsedTime, scale: 1000) }
    /// Without pauses.
    var timerTime: TimeInterval? { message.value(Field.totalTimerTime, scale: 1000) }
    var meters: Double? { message.value(Field.totalDistance, scale: 100) }
    var kilocalories: Double? { message.value(Field.totalCalories) }
}

/// Names the sport before it starts, and so also in a file that breaks off before its session.
struct FITSport: FITMessageKind {
    static let messageNumber = 12
    private static let sportField: UInt8 = 0
    private static let subSportField: UInt8 = 1

    let message: FITMessage

    var activity: WorkoutActivity? {
        WorkoutActivity(
            fitSport: message.fields[Self.sportField] ?? 0,
            subSport: message.fields[Self.subSportField] ?? 0)
    }
}

/// What the sensors said at one moment.
struct FITRecord: FITMessageKind {
    private enum Field {
        static let latitude: UInt8 = 0
        static let longitude: UInt8 = 1
        static let altitude: UInt8 = 2
        static let heartRate: UInt8 = 3
        static let distance: UInt8 = 5
        static let speed: UInt8 = 6
        static let enhancedSpeed: UInt8 = 73
        static let enhancedAltitude: UInt8 = 78
    }

    static let messageNumber = 20
    private static let degreesPerSemicircle = 180 / Double(1 << 31)
    /// Altitudes count from so many metres below sea level.
    private static let altitudeOffset = 500.0

    let message: FITMessage

    var date: Date? { message.date(FITMessage.timestampField) }
    var hasSystemTime: Bool { message.hasSystemTime(FITMessage.timestampField) }
    var heartRate: Double? { message.value(Field.heartRate) }
    /// The distance so far.
    var meters: Double? { message.value(Field.distance, scale: 100) }

    var point: RoutePoint? {
        guard let date, let latitude = message.value(Field.latitude),
            let longitude = message.value(Field.longitude)
        else { return nil }
        var point = RoutePoint(
            date: date, latitude: latitude * Self.degreesPerSemicircle,
            longitude: longitude * Self.degreesPerSemicircle)
        if let altitude = value(Field.enhancedAltitude, or: Field.altitude, scale: 5) {
            point.altitude = altitude - Self.altitudeOffset
        }
        point.speed = value(Field.enhancedSpeed, or: Field.speed, scale: 1000)
        point.heartRate = heartRate
        return point
    }

    /// Newer devices write some values in a wider field.
    private func value(_ wide: UInt8, or narrow: UInt8, scale: Double) -> Double? {
        message.value(wide, scale: scale) ?? message.value(narrow, scale: scale)
    }
}

/// Something that happened, such as a press of the start button.
struct FITEvent: FITMessageKind {
    private enum Field {
        static let event: UInt8 = 0
        static let eventType: UInt8 = 1
    }

    static let messageNumber = 21
    private static let timerEvent = 0
    private static let startType = 0

    let message: FITMessage

    var startsTimer: Bool {
        message.fields[Field.event] == Self.timerEvent
            && message.fields[Field.eventType] == Self.startType
    }
}
