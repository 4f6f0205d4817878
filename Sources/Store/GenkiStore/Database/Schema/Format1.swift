/// The first format of the store. It is released, so what it defines never changes, and its SQL
/// spells out numbers that other code has names for.
///
/// Moments are seconds since 2001-01-01 UTC. SQLite stores a whole REAL as a short integer.
/// A *batch* is the number of a transaction that changed samples.
enum Format1 {
    static let script = tables + appTables + views

    private static let tables = """
        CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

        CREATE TABLE type (
            id INTEGER PRIMARY KEY, identifier TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
            kind TEXT NOT NULL, hash INTEGER NOT NULL, unit TEXT, aggregation TEXT);
        CREATE TABLE category_value (
            type INTEGER, value INTEGER, name TEXT NOT NULL,
            PRIMARY KEY (type, value)) WITHOUT ROWID;

        -- What many samples share. scale and shift take a value from the unit in label to the
        -- type's unit. count is the number of live samples.
        CREATE TABLE series (
            id INTEGER PRIMARY KEY, type INTEGER NOT NULL, label TEXT, source TEXT NOT NULL,
            version TEXT, device TEXT, model TEXT, origin INTEGER NOT NULL,
            user_entered INTEGER NOT NULL, summary INTEGER NOT NULL, client TEXT, scale REAL,
            shift REAL, count INTEGER NOT NULL DEFAULT 0);
        CREATE INDEX series_of_type ON series (type);

        CREATE TABLE metadata (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL, json TEXT NOT NULL);
        CREATE INDEX metadata_by_hash ON metadata (hash);
        CREATE TABLE detail (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL, route BLOB);

        -- SampleRow describes the columns.
        CREATE TABLE sample (
            type INTEGER, start REAL, tag INTEGER, duration REAL, value REAL, created REAL,
            series INTEGER, state INTEGER DEFAULT 0, metadata INTEGER, detail INTEGER,
            born INTEGER, batch INTEGER, generation INTEGER DEFAULT 0,
            PRIMARY KEY (type, start, tag)) WITHOUT ROWID;
        CREATE INDEX long_sample ON sample (type, start + duration) WHERE duration > 7200;

        -- The sample that holds each sync identifier.
        CREATE TABLE sync (
            client TEXT, type INTEGER, identifier TEXT, version REAL NOT NULL,
            start REAL NOT NULL, tag INTEGER NOT NULL,
            PRIMARY KEY (client, type, identifier)) WITHOUT ROWID;

        -- The first and the last start among the samples of a type that a batch changed.
        CREATE TABLE batch_span (
            type INTEGER, batch INTEGER, first REAL NOT NULL, last REAL NOT NULL,
            PRIMARY KEY (type, batch)) WITHOUT ROWID;

        -- The daily tallies. base is a cumulative type's measured sum, or a discrete type's weight.
        CREATE TABLE day (
            type INTEGER, start REAL, finish REAL NOT NULL, date INTEGER NOT NULL, sum REAL,
            base REAL, average REAL, minimum REAL, maximum REAL, latest REAL, latest_start REAL,
            covered REAL, PRIMARY KEY (type, start)) WITHOUT ROWID;

        -- replica marks an import of another store's changes.
        CREATE TABLE import (
            number INTEGER PRIMARY KEY, batch INTEGER NOT NULL UNIQUE, file TEXT NOT NULL,
            format TEXT NOT NULL, at REAL NOT NULL, export_date REAL,
            partial INTEGER NOT NULL DEFAULT 0, prunes INTEGER NOT NULL DEFAULT 0,
            replica INTEGER NOT NULL DEFAULT 0, undone INTEGER NOT NULL DEFAULT 0,
            added INTEGER, existing INTEGER, skipped INTEGER, workouts INTEGER);
        CREATE INDEX dated_import ON import (export_date) WHERE export_date IS NOT NULL;

        -- The sources that each export names, and the renames of sources that it shows.
        CREATE TABLE export_source (
            batch INTEGER, name TEXT, PRIMARY KEY (batch, name)) WITHOUT ROWID;
        CREATE TABLE alias (batch INTEGER NOT NULL, old TEXT NOT NULL, new TEXT NOT NULL);

        -- Runs of samples that were already in the store and that an import had too.
        CREATE TABLE holding (
            type INTEGER, last_start REAL, last_tag INTEGER, batch INTEGER,
            first_start REAL NOT NULL, first_tag INTEGER NOT NULL,
            PRIMARY KEY (type, last_start, last_tag, batch)) WITHOUT ROWID;

        -- A digest of what an import had of a type before cut, where the store has exactly that.
        CREATE TABLE prefix (
            type INTEGER PRIMARY KEY, batch INTEGER NOT NULL, cut REAL NOT NULL,
            digest INTEGER NOT NULL);

        -- Samples as they were before an import changed them. The column import has its batch.
        CREATE TABLE revision (
            import INTEGER, type INTEGER, start REAL, tag INTEGER, duration REAL, value REAL,
            created REAL, series INTEGER, metadata INTEGER, detail INTEGER, born INTEGER,
            batch INTEGER, generation INTEGER, state INTEGER,
            PRIMARY KEY (import, type, start, tag)) WITHOUT ROWID;

        -- Rings by day and characteristics by name. DatedValue describes the columns.
        CREATE TABLE fact (
            kind TEXT, key TEXT, batch INTEGER, dated REAL NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (kind, key, batch)) WITHOUT ROWID;

        CREATE TABLE client (name TEXT PRIMARY KEY, purpose TEXT NOT NULL) WITHOUT ROWID;
        -- granted is NULL until the person has answered.
        CREATE TABLE permission (
            client TEXT, subject TEXT, writes INTEGER, granted INTEGER,
            PRIMARY KEY (client, subject, writes)) WITHOUT ROWID;

        """

    /// The apps' and the server's tables are made here, so that one format covers the whole file.
    private static let appTables = """
        CREATE TABLE ledger (
            id INTEGER PRIMARY KEY, at REAL NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
            day INTEGER NOT NULL, coins INTEGER NOT NULL);
        CREATE TRIGGER ledger_keeps BEFORE DELETE ON ledger
            BEGIN SELECT RAISE(ABORT, 'the ledger only grows'); END;
        CREATE TRIGGER ledger_holds BEFORE UPDATE ON ledger
            BEGIN SELECT RAISE(ABORT, 'the ledger only grows'); END;
        CREATE TABLE reward (name TEXT PRIMARY KEY, coins INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE token (
            hash BLOB PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, created REAL NOT NULL,
            last_contact REAL, last_error TEXT) WITHOUT ROWID;

        """

    /// The face of the store for people who use SQL. docs/data.md describes them.
    ///
    /// `CROSS JOIN` keeps SQLite to the order of the tables as it is written.
    private static let views = """
        CREATE VIEW samples AS
            SELECT \(ViewColumns.uuid) AS uuid,
                type.name AS type,
                \(ViewColumns.isoText("start")) AS start_date,
                \(ViewColumns.isoText("start + duration")) AS end_date,
                CASE WHEN type.kind = 'quantity'
                    THEN sample.value * coalesce(scale, 1) + coalesce(shift, 0) END AS value,
                CASE WHEN type.kind = 'quantity'
                    THEN iif(scale IS NULL, label, type.unit) END AS unit,
                CASE WHEN type.kind = 'category'
                    THEN coalesce(label, (SELECT name FROM category_value
                        WHERE type = sample.type AND value = sample.value)) END AS category,
                source,
                device,
                (SELECT json FROM metadata WHERE id = sample.metadata) AS metadata,
                summary AS is_summary
            FROM type
                CROSS JOIN sample ON sample.type = type.id
                CROSS JOIN series ON series.id = sample.series
            WHERE state = 0 AND type.kind IN ('quantity', 'category');

        CREATE VIEW workouts AS
            SELECT \(ViewColumns.uuid) AS uuid,
                json_extract(json, '$.workout.activity') AS activity,
                \(ViewColumns.isoText("start")) AS start_date,
                \(ViewColumns.isoText("start + duration")) AS end_date,
                coalesce(json_extract(json, '$.workout.duration'), duration) AS duration_s,
                json_extract(json, '$.workout.distance') AS distance_m,
                json_extract(json, '$.workout.energy') AS energy_kcal,
                json_extract(json, '$.workout.routePoints') AS route_points,
                source
            FROM type
                CROSS JOIN sample ON sample.type = type.id
                CROSS JOIN series ON series.id = sample.series
                CROSS JOIN detail ON detail.id = sample.detail
            WHERE state = 0 AND type.kind = 'workout';

        CREATE VIEW daily_statistics AS
            SELECT type.name AS type,
                date(date * 86400, 'unixepoch') AS date,
                type.unit AS unit,
                CASE WHEN aggregation = 'cumulative' THEN sum END AS sum,
                average,
                minimum AS min,
                maximum AS max
            FROM type CROSS JOIN day ON day.type = type.id;

        CREATE VIEW activity_summaries AS
            SELECT key AS date,
                json_extract(value, '$.activeEnergy') AS active_energy_kcal,
                json_extract(value, '$.activeEnergyGoal') AS active_energy_goal_kcal,
                json_extract(value, '$.exerciseTime') AS exercise_min,
                json_extract(value, '$.exerciseTimeGoal') AS exercise_goal_min,
                json_extract(value, '$.standHours') AS stand_hours,
                json_extract(value, '$.standHoursGoal') AS stand_hours_goal
            FROM (SELECT key, value, max(dated) FROM fact WHERE kind = 'ring' GROUP BY key);
        """
}
