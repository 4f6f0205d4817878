/// How much the workouts of one file may hold together, until the file has been read.
struct ActivityAllowance {
    var points: Allowance
    private var workouts = Allowance(20_000, "workouts")
    private var names = Allowance(megabytes: 4, of: "workouts' names")

    init(pointLimit: Int) {
        points = Allowance(pointLimit, "points")
    }

    /// Counts all of a workout but its points.
    mutating func spend(on activity: RecordedActivity) throws {
        try workouts.spend()
        try names.spend(activity.name?.utf8.count ?? 0)
        try names.spend(activity.unknownActivity?.utf8.count ?? 0)
    }
}
