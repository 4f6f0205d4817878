/// The views of health records, which are part of format 2. docs/data.md describes them.
enum RecordViews {
    static let script = """
        CREATE VIEW electrocardiograms AS
            SELECT \(uuid), \(start) AS start_date,
                \(field("classification")) AS classification,
                \(field("symptoms")) AS symptoms,
                \(field("sampleRate")) AS sample_rate_hz,
                \(field("points")) AS points,
                \(field("averageHeartRate")) AS average_heart_rate,
                source
            FROM \(records) WHERE state = 0 AND type.name = 'electrocardiogram';

        CREATE VIEW clinical_records AS
            SELECT \(uuid),
                \(field("kind")) AS kind,
                \(field("name")) AS name,
                iif(\(field("undated")), NULL, coalesce(\(field("date")), \(start))) AS date,
                \(field("code")) AS loinc,
                \(field("status")) AS status,
                \(field("comparator")) AS comparator,
                \(field("value")) AS value,
                \(field("unit")) AS unit,
                \(field("text")) AS text,
                \(field("low")) AS low,
                \(field("high")) AS high,
                \(field("components")) AS components,
                \(field("note")) AS note,
                source,
                (SELECT CAST(bytes AS TEXT) FROM attachment WHERE attachment.detail = detail.id)
                    AS resource
            FROM \(records)
            WHERE state = 0 AND type.kind = 'record' AND type.name GLOB '*Record';

        CREATE VIEW states_of_mind AS
            SELECT \(uuid), \(start) AS start_date,
                \(field("kind")) AS kind,
                \(field("valence")) AS valence,
                \(field("labels")) AS labels,
                \(field("associations")) AS associations,
                source
            FROM \(records) WHERE state = 0 AND type.name = 'stateOfMind';

        CREATE VIEW medication_doses AS
            SELECT \(uuid), \(start) AS start_date,
                \(field("name")) AS name,
                \(field("status")) AS status,
                \(field("amount")) AS amount,
                \(field("unit")) AS unit,
                \(field("scheduled")) AS scheduled_date,
                source
            FROM \(records) WHERE state = 0 AND type.name = 'medicationDose';

        CREATE VIEW audiograms AS
            SELECT \(uuid), \(start) AS start_date,
                json_extract(point.value, '$.frequency') AS frequency_hz,
                json_extract(point.value, '$.left.level') AS left_dbhl,
                json_extract(point.value, '$.right.level') AS right_dbhl,
                source
            FROM \(records) CROSS JOIN json_each(detail.json, '$.record.points') AS point
            WHERE state = 0 AND type.name = 'audiogram';
        """

    private static let records = """
        type
            CROSS JOIN sample ON sample.type = type.id
            CROSS JOIN series ON series.id = sample.series
            CROSS JOIN detail ON detail.id = sample.detail
        """

    private static let uuid = "\(ViewColumns.uuid) AS uuid"
    private static let start = ViewColumns.isoText("start")

    private static func field(_ key: String) -> String {
        "json_extract(detail.json, '$.record.\(key)')"
    }
}
