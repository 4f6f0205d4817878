/// The order of a query's samples.
public struct SampleOrder: Hashable, Sendable {
    package let isByEnd: Bool
    package let isDescending: Bool

    /// By start, oldest first.
    public static let oldestFirst = SampleOrder(isByEnd: false, isDescending: false)
    /// By start, newest first.
    public static let newestFirst = SampleOrder(isByEnd: false, isDescending: true)
    /// By end, earliest first.
    public static let earliestEndFirst = SampleOrder(isByEnd: true, isDescending: false)
    /// By end, latest first.
    public static let latestEndFirst = SampleOrder(isByEnd: true, isDescending: true)

    /// What follows `ORDER BY`, where the end is selected as `finish`.
    var sql: SQL {
        let direction: SQL = isDescending ? "DESC" : "ASC"
        let byKey: SQL = "start \(direction), tag \(direction)"
        return isByEnd ? "finish \(direction), \(byKey)" : byKey
    }
}
