import HealthCore

/// Reads the dates of plain points, which mostly have the day and the offset of the one before.
final class PointDates {
    private var latest: (dayAndZone: UsualDate.DayAndZone, stamp: Timestamp)?

    /// Nil where the point has no date, or one that needs a remark or has no offset of the phone's.
    func stamp(of point: PlainPoint) -> Timestamp? {
        guard let text = point.date else { return nil }
        let usual = UsualDate(text)
        if let usual, var latest, usual.dayAndZone == latest.dayAndZone {
            latest.stamp.time = usual.time
            return latest.stamp
        }
        guard text.last != UInt8(ascii: "Z"), let stamp = WrittenDate.plainStamp(text) else {
            return nil
        }
        if let usual, usual.time == stamp.time { latest = (usual.dayAndZone, stamp) }
        return stamp
    }
}
