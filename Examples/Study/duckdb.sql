-- Run it in a folder whose subfolder days/ has each person's `genki export --daily`.

COPY (
    SELECT * FROM read_csv('days/*.csv', header = true, columns = {
        person: 'VARCHAR', date: 'DATE', measure: 'VARCHAR', value: 'DOUBLE', unit: 'VARCHAR'})
    ORDER BY measure, person, date
) TO 'days.parquet';

COPY (
    -- A person's last day ends at the hour of their export, so it is left out.
    WITH whole_days AS (
        SELECT * FROM 'days.parquet' QUALIFY date < max(date) OVER (PARTITION BY person)
    ),
    -- Each person weighs the same, however many days they have. Weeks begin on Monday.
    personal_weeks AS (
        SELECT measure, unit, person, date_trunc('week', date)::DATE AS week, avg(value) AS mean
        FROM whole_days GROUP BY ALL
    )
    SELECT measure, unit, week, count(*) AS people, avg(mean) AS mean
    FROM personal_weeks GROUP BY ALL ORDER BY ALL
) TO 'weeks.csv';
