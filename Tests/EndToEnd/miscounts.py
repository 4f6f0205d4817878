"""Inputs that format 1 stored wrongly.

    miscounts.py GENKI

With the program of the first release, this writes the store and the changes file that test_upgrade.py opens.
"""

import gzip
import json
import pathlib
import sys
import tempfile

import conftest

FORMATS = conftest.ROOT / "Tests/Formats"


def auto_export(**metrics):
    """Each metric is its unit and its points by moment, without the year and the month."""
    entries = [
        {"name": name, "units": unit, "data": [{"date": f"2024-05-{at}", "qty": value} for at, value in points.items()]}
        for name, (unit, points) in metrics.items()
    ]
    return {"data": {"metrics": entries}}


def days(*totals, first=1, offset="+0000"):
    return {f"{day:02} 00:00:00 {offset}": total for day, total in enumerate(totals, first)}


def health_connect(made, **arrays):
    return {"app_version": "1", "timestamp": f"2024-05-{made}T12:00:00Z", **arrays}


def interval(start, end, **fields):
    return {"start_time": f"2024-05-{start}:00:00Z", "end_time": f"2024-05-{end}:00:00Z", **fields}


def run(day, source, more=""):
    span = f'startDate="2024-05-{day} 08:00:00 +0000" endDate="2024-05-{day} 08:30:00 +0000"'
    return f'<Workout workoutActivityType="HKWorkoutActivityTypeRunning" sourceName="{source}" {span} {more}/>'


def record(kind, source, unit, start, end, value):
    span = f'startDate="2024-05-{start}:00 +0000" endDate="2024-05-{end}:00 +0000"'
    return f'<Record type="HKQuantityTypeIdentifier{kind}" sourceName="{source}" unit="{unit}" {span} value="{value}"/>'


FIVE_KM = 'totalDistance="5" totalDistanceUnit="km"'
EXPORT = [
    run(20, "Watch", FIVE_KM),
    run(20, "App"),
    run(21, "Kept"),
    run(21, "Deleted", FIVE_KM),
    record("StepCount", "Band", "count", "15 00:00", "15 23:59", 10000),
    record("StepCount", "iPhone", "count", "15 08:00", "15 09:00", 9000),
    record("StepCount", "Watch", "count", "17 08:00", "17 08:03", 300),
    record("HeartRateVariabilityRMSSD", "Watch", "ms", "01 08:00", "01 08:01", 40),
]
POINTS = "".join(
    f'<trkpt lat="{47 + minute / 1111.9508}" lon="8"><time>2024-05-22T08:0{minute}:00Z</time></trkpt>'
    for minute in range(6)
)
NIGHT = {"sleepStart": "2024-04-30 23:00:00 +0000", "sleepEnd": "2024-05-01 06:00:00 +0000"}
FILES = [
    f'<HealthData><ExportDate value="2024-06-01 00:00:00 +0000"/>{"".join(EXPORT)}</HealthData>',
    f"<gpx><trk><type>walking</type><trkseg>{POINTS}</trkseg><trkseg>{POINTS}</trkseg></trk></gpx>",
    health_connect("02", steps=[interval("01T00", "02T00", count=12000)]),
    health_connect("09", steps=[interval("01T00", "02T00", count=300)]),
    health_connect(
        "09",
        distance=[interval("03T00", "04T00", meters=42000)],
        exercise=[interval("03T08", "03T10", type="8", distance_meters=40000), interval("04T08", "04T09", type="76")],
        heart_rate_variability=[{"time": "2024-05-01T09:00:00Z", "rmssd_millis": 60}],
    ),
    auto_export(step_count=("count", days(2000, 9000, 3000, first=10))),
    auto_export(step_count=("count", days(2000, 9000, 3000, first=10, offset="-0700"))),
    auto_export(
        step_count=("count", {f"17 08:0{minute}:00 +0000": 100 for minute in range(3)}),
        dietary_water=("mL", {f"0{day} 19:00:00 +0000": 100 for day in (1, 2, 3)}),
        heart_rate=("bpm", {f"17 08:00:{second} +0000": 80 for second in (11, 24, 40)}),
    ),
    auto_export(monosaturated_fat=("g", days(3, 4, 5)), mindful_minutes=("min", days(10, 20, 5))),
    {"data": {"metrics": [{"name": "sleep_analysis", "units": "hr", "data": [{**NIGHT, "core": 6.5, "asleep": 6.5}]}]}},
]
POSTED = [auto_export(dietary_energy=("kcal", days(2000, typed, 2000))) for typed in (21000, 2100)]


def main():
    conftest.BINARY = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        genki = conftest.Genki(pathlib.Path(folder, "store"))
        for content in FILES:
            pathlib.Path(folder, "input").write_text(content if isinstance(content, str) else json.dumps(content))
            genki.run("import", "input", cwd=folder)
        genki.run("delete", *(each["uuid"] for each in genki.json("workouts") if each["source"] == "Deleted"))
        token = genki.token("Phone")
        with genki.serving() as server:
            for payload in POSTED:
                server.call("import", token, payload)
        genki.run("backup", "backup", cwd=folder)
        outputs = {
            "1-miscounts.sqlite.gz": pathlib.Path(folder, "backup").read_bytes(),
            "1-miscounts.changes.gz": genki.run("export", "--since", "start").encode(),
        }
    for name, content in outputs.items():
        (FORMATS / name).write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main()
