/// The second format of the store: what it adds to the first. `Format1Repairs` then mends the rows.
enum Format2 {
    static let script = """
        -- A Delivery as JSON; NULL for a plain one.
        ALTER TABLE series ADD COLUMN delivery TEXT;

        -- The starts of a series' first and last live row.
        ALTER TABLE series ADD COLUMN first REAL;
        ALTER TABLE series ADD COLUMN last REAL;
        UPDATE series SET first = span.first, last = span.last
            FROM (SELECT series AS id, min(start) AS first, max(start) AS last FROM sample
                WHERE state = 0 GROUP BY series) AS span
            WHERE span.id = series.id;

        -- A cumulative type's summarizedSum, dayTotalMade and hasStepsAlone. See Tally.
        ALTER TABLE day ADD COLUMN summarized REAL;
        ALTER TABLE day ADD COLUMN total_made REAL;
        ALTER TABLE day ADD COLUMN steps_alone INTEGER;

        -- The client that sent an import, and whether it is a sync that can no longer be undone.
        ALTER TABLE import ADD COLUMN client TEXT;
        ALTER TABLE import ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
        UPDATE import SET client = substr(file, length('upload from ') + 1)
            WHERE file GLOB 'upload from *';

        -- The zone in which it read a maker's times that name none.
        ALTER TABLE import ADD COLUMN zone TEXT;

        -- How many health records it added.
        ALTER TABLE import ADD COLUMN records INTEGER NOT NULL DEFAULT 0;

        -- The first and the last start that each unsettled sync had of a type.
        CREATE TABLE open_sync (
            client TEXT, batch INTEGER, type INTEGER, first REAL NOT NULL, last REAL NOT NULL,
            PRIMARY KEY (client, batch, type)) WITHOUT ROWID;

        CREATE TABLE external_id (
            type INTEGER, start REAL, tag INTEGER, identifier NOT NULL,
            PRIMARY KEY (type, start, tag)) WITHOUT ROWID;
        CREATE INDEX external_id_by_name ON external_id (identifier)
            WHERE typeof(identifier) = 'text';

        CREATE TABLE attachment (
            detail INTEGER, kind TEXT, bytes BLOB NOT NULL, PRIMARY KEY (detail, kind));
        INSERT INTO attachment SELECT id, 'route', route FROM detail WHERE length(route) > 0;
        ALTER TABLE detail DROP COLUMN route;

        -- A RouteDigest for each route, which goes with it. Times are seconds; tens is a list.
        CREATE TABLE route_digest (
            detail INTEGER PRIMARY KEY, distance REAL NOT NULL, moving_time REAL NOT NULL,
            speed REAL NOT NULL, best_1km REAL, best_5km REAL, best_10km REAL, best_half REAL,
            tens TEXT NOT NULL, outline BLOB);
        CREATE TRIGGER route_removed AFTER DELETE ON attachment WHEN old.kind = 'route' BEGIN
            DELETE FROM route_digest WHERE detail = old.detail;
        END;

        -- The person's words about a workout, and how often they were changed.
        CREATE TABLE workout_note (
            type INTEGER, start REAL, tag INTEGER, name TEXT NOT NULL, text TEXT NOT NULL,
            edits INTEGER NOT NULL, PRIMARY KEY (type, start, tag)) WITHOUT ROWID;

        -- The other device that paid an award, and what tells a redemption from an equal one.
        ALTER TABLE ledger ADD COLUMN payer TEXT;
        ALTER TABLE ledger ADD COLUMN uuid TEXT;
        DROP TRIGGER ledger_holds;
        UPDATE ledger SET uuid = '00000000-0000-4000-8000-' || lower(hex(randomblob(6)))
            WHERE kind = 'redemption';
        -- Where two devices have paid one award, the other's payment may take this one's place.
        CREATE TRIGGER ledger_holds BEFORE UPDATE ON ledger
            WHEN new.kind != old.kind OR new.name != old.name OR old.kind = 'redemption'
                OR (new.payer IS NULL AND old.payer IS NULL)
            BEGIN SELECT RAISE(ABORT, 'the ledger only grows'); END;

        -- What tokens for single types have saved ranks as an app's.
        UPDATE series SET delivery = '{"limit":"app"}'
            WHERE origin = 0 AND client IN (SELECT name FROM token WHERE kind = 'api')
            AND client NOT IN (
                SELECT client FROM permission WHERE subject = '*' AND writes AND granted);

        \(RecordViews.script)
        """
}
