import ImportSupport

/// Reads GPX 1.0 and 1.1. Each track with times is a workout.
struct GPXImporter: ActivityImporter {
    let name = "GPX"
    let origin = Series.Origin.gpx
    let nameOfWorkout = "track with times"

    func recognizes(_ file: InputFile) throws -> Bool {
        try file.xmlRoot() == "gpx"
    }

    func read(_ file: InputFile, into activities: inout [RecordedActivity]) throws {
        try GPXReader.read(file.text(), into: &activities, pointLimit: file.settings.limits.points)
    }
}
