import HealthCore

/// What the dates of a metric's points say about how long each point is.
struct PointSpacing {
    private var first: Int?
    /// The greatest common divisor of the gaps between points, by the clock, in seconds.
    private var step = 0
    private(set) var count = 0
    private var allAreFirstOfMonth = true

    mutating func note(_ stamp: Timestamp) {
        let clock = stamp.day.number * 86400 + Int(stamp.time ?? 0)
        first = first ?? clock
        var gap = abs(clock - (first ?? clock))
        while gap != 0 { (step, gap) = (gap, step % gap) }
        count += 1
        allAreFirstOfMonth = allAreFirstOfMonth && stamp.day.components.day == 1
    }

    /// The longest period that fits. Days start at midnight; hours and minutes may start anywhere if they keep step.
    var grouping: Grouping {
        let fitting = [Grouping.day, .hour, .minute].first { period in
            step % period.rawValue == 0
                && ((first ?? 0) % period.rawValue == 0
                    || (period != .day && count >= 4 && step == period.rawValue))
        }
        return fitting ?? .second
    }

    var looksLongerThanDays: Bool {
        grouping == .day && (step % (7 * 86400) == 0 || allAreFirstOfMonth)
    }
}

/// The period that Health Auto Export's points are totals for. The raw value is its seconds.
enum Grouping: Int, Comparable {
    case second = 1
    case minute = 60
    case hour = 3600
    case day = 86400

    /// The header decides where there is one that names a period; else the spacing does.
    init(header: String?, spacings: [PointSpacing], file: String) throws {
        let word = header?.lowercased() ?? ""
        let named =
            [Grouping.second, .minute, .hour, .day].first { word.hasPrefix("\($0)") }
            ?? (word == "daily" ? .day : nil)
        let spaced = spacings.filter { $0.count > 2 }
        let isTooLong =
            ["week", "month", "year"].contains(where: word.hasPrefix)
            || (named == nil && !spaced.isEmpty && spaced.allSatisfy(\.looksLongerThanDays))
        guard !isTooLong else {
            throw HealthError(
                .unreadableFile,
                "\(file) has totals for weeks or longer, which cannot be split into days. In Health Auto Export, set Time Grouping to days, hours or minutes. Nothing was changed."
            )
        }
        self = named ?? spacings.filter { $0.count > 0 }.map(\.grouping).min() ?? .second
    }

    static func < (left: Grouping, right: Grouping) -> Bool { left.rawValue < right.rawValue }
}
