import ImportSupport

/// Counts and names the elements of an export that Genki has no place for.
extension FileFindings {
    /// What the report calls those that Genki knows and cannot hold.
    private static let titles = ["VisionPrescription": "vision prescriptions"]
    /// So that a file cannot fill the report with names.
    private static let nameLimit = 50
    /// What is read inside a workout or a correlation.
    private static let innerNames: Set<String> = [
        "MetadataEntry", "WorkoutEvent", "WorkoutStatistics", "WorkoutActivity", "WorkoutZoneGroup",
        "WorkoutZone", "WorkoutRoute", "FileReference", "Location",
    ]

    mutating func count(unknownElement name: String) {
        let ownTitle = "\(name.excerpt) elements"
        let hasRoom = notImported.count < Self.nameLimit || notImported[ownTitle] != nil
        notImported[Self.titles[name] ?? (hasRoom ? ownTitle : "other elements"), default: 0] += 1
    }

    mutating func countUnknownElements(in parent: XMLTree) {
        for child in parent.children {
            if Self.innerNames.contains(child.name) {
                countUnknownElements(in: child)
            } else {
                count(unknownElement: child.name)
            }
        }
    }
}
