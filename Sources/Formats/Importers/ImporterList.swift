/// The formats that Genki reads.
enum ImporterList {
    /// The first that recognises an input reads it. Binary formats come before text formats, so
    /// that their bytes are never decoded as text.
    static let all: [any Importer] = [
        ExportArchiveImporter(),
        StravaArchiveImporter(),
        FITMonitoringImporter(), FITImporter(),
        ExportImporter(),
        GPXImporter(),
        TCXImporter(),
        FHIRImporter(),
        MakersFileImporter(),
        AutoExportImporter(),
        HealthConnectImporter(),
        ShortcutImporter(),
        SampleListImporter(),
        ChangesImporter(),
        ECGImporter(),
        SampleTableImporter(),
        StravaListImporter(),
        WorkoutTableImporter(),
        SleepTableImporter(),
        MetricTableImporter(),
    ]

    /// The name of each format, once.
    static var names: [String] {
        var names: [String] = []
        for importer in all where !names.contains(importer.name) {
            names.append(importer.name)
        }
        return names
    }

    static func importer<Input>(for input: Input) throws -> (any Importer<Input>)? {
        for case let importer as any Importer<Input> in all where try importer.recognizes(input) {
            return importer
        }
        return nil
    }
}
