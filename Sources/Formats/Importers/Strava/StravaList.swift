import Foundation
import HealthCore
import ImportSupport

/// The header of Strava's `activities.csv`. It is in the person's language, but its first columns
/// are the same in all.
struct StravaColumns: TableColumns {
    static let date = 1
    static let name = 2
    static let activity = 3
    static let elapsedTime = 5
    static let distance = 6

    private static let fileTitles = [
        "filename", "dateiname", "nomdufichier", "nombredelarchivo", "nomedelfile", "bestandsnaam",
        "nomedoarquivo",
    ]
    /// In lists since 2020, which have the figures a second time in seconds and metres.
    private static let laterPlaces = (file: 12, elapsedTime: 15, movingTime: 16, meters: 17)

    let file: Int
    let movingTime: Int?
    /// The first distance is in kilometres, but for the oldest lists.
    let meters: Int?
    var dateColumns: [Int] { [Self.date] }

    init?(header cells: [String]) {
        let later = Self.laterPlaces
        let repeatsFigures =
            cells.count > later.meters && !cells[Self.elapsedTime].isEmpty
            && cells[later.elapsedTime].folded.hasPrefix(cells[Self.elapsedTime].folded)
            && cells[Self.elapsedTime].contains(where: \.isLetter)
        let titledFile = cells.firstIndex { Self.fileTitles.contains($0.folded) }
        guard let file = titledFile ?? (repeatsFigures ? later.file : nil), file > Self.distance,
            cells[0].folded.contains("id")
        else { return nil }
        self.file = file
        movingTime = repeatsFigures ? later.movingTime : nil
        let isOldest = cells[0].folded == "id" && cells[Self.date].folded == "date"
        if repeatsFigures {
            meters = later.meters
        } else {
            meters = isOldest ? Self.distance : nil
        }
    }
}

extension Table<StravaColumns> {
    /// What a row says of its workout.
    func activity(in row: Row) throws -> RecordedActivity {
        var activity = RecordedActivity(line: row.line)
        let start = try stamp(in: row[Columns.date], named: "date").dateAssumingUTC
        let elapsed = try numbers.number(in: row[Columns.elapsedTime], named: "elapsed time")
        activity.start = start
        activity.end = start + (elapsed ?? 0)
        activity.duration = Double(finite: row[row.columns.movingTime])
        activity.name = row[Columns.name].isEmpty ? nil : row[Columns.name]
        if !row[Columns.activity].isEmpty { activity.setActivity(named: row[Columns.activity]) }
        activity.distance = try meters(in: row, of: activity.activity)
        return activity
    }

    private func meters(in row: Row, of activity: WorkoutActivity?) throws -> Double? {
        if let meters = Double(finite: row[row.columns.meters]) { return meters }
        let cell = row[Columns.distance]
        // Kilometres have two decimals. A swim with none is in metres, perhaps as 1,500.
        if activity == .swimming, cell.wholeMatch(of: /\d{2,}|\d+[.,]\d{3}/) != nil {
            return Double(finite: cell.filter(\.isNumber))
        }
        return try numbers.number(in: cell, named: "distance").map { $0 * Meters.perKilometer }
    }
}
