/// The second format of the store: what it adds to the first. `Format1Repairs` then mends the rows.
enum Format2 {
    static let script = """
        -- A Delivery as JSON; NULL for a plain one.
        ALTER TABLE series ADD COLUMN delivery TEXT;

        -- A cumulative type's summarizedSum, dayTotalMade and hasStepsAlone. See Tally.
        ALTER TABLE day ADD COLUMN summarized REAL;
        ALTER TABLE day ADD COLUMN total_made REAL;
        ALTER TABLE day ADD COLUMN steps_alone INTEGER;

        -- The client that sent an import, and whether it is a sync that can no longer be undone.
        ALTER TABLE import ADD COLUMN client TEXT;
        ALTER TABLE import ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
        UPDATE import SET client = substr(file, length('upload from ') + 1)
            WHERE file GLOB 'upload from *';

        -- The first and the last start that each unsettled sync had of a type.
        CREATE TABLE open_sync (
            client TEXT, batch INTEGER, type INTEGER, first REAL NOT NULL, last REAL NOT NULL,
            PRIMARY KEY (client, batch, type)) WITHOUT ROWID;

        CREATE TABLE external_id (
            type INTEGER, start REAL, tag INTEGER, identifier TEXT NOT NULL,
            PRIMARY KEY (type, start, tag)) WITHOUT ROWID;
        CREATE INDEX external_id_by_name ON external_id (identifier);

        CREATE TABLE attachment (
            detail INTEGER, kind TEXT, bytes BLOB NOT NULL, PRIMARY KEY (detail, kind));
        INSERT INTO attachment SELECT id, 'route', route FROM detail WHERE length(route) > 0;
        ALTER TABLE detail DROP COLUMN route;

        -- What tokens for single types have saved ranks as an app's.
        UPDATE series SET delivery = '{"limit":"app"}'
            WHERE origin = 0 AND client IN (SELECT name FROM token WHERE kind = 'api')
            AND client NOT IN (
                SELECT client FROM permission WHERE subject = '*' AND writes AND granted);
        """
}
