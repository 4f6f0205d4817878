/// The second format of the store: what it adds to the first. `Format1Repairs` then mends the rows.
enum Format2 {
    static let script = """
        -- A Delivery as JSON; NULL for a plain one.
        ALTER TABLE series ADD COLUMN delivery TEXT;

        -- A cumulative type's summarizedSum, dayTotalMade and hasStepsAlone. See Tally.
        ALTER TABLE day ADD COLUMN summarized REAL;
        ALTER TABLE day ADD COLUMN total_made REAL;
        ALTER TABLE day ADD COLUMN steps_alone INTEGER;
        """
}
