"""Other makers' downloads: their values, however they are packed, and counted once together."""

import io
import json
import zipfile

import downloads
import pytest
from conftest import Genki, export_text

DAY = "2024-05-01"
# For each maker: figures of the day by type and unit, the night's seconds asleep and deep, and its workouts.
EXPECTED = {
    "fitbit": (
        {
            "steps": 120,
            "distance m": 75.5,
            "totalEnergyBurned": 1.5,
            "hr": 70,
            "rhr": 55,
            "heartRateVariabilityRMSSD": 29.2,
            "weight lb": 150,
        },
        (10_740, 3540),
        [("walking", 500, 2)],
    ),
    "google_fit": ({"steps": 3000, "distance m": 2000, "systolic": 120}, (21_600, 0), [("cycling", 20_000, 0)]),
    "garmin": (
        {"steps": 9000, "rhr": 44, "flights": 4, "weight kg": 70.5, "diastolic": 80},
        (22_200, 3600),
        [("running", 10_000, 0)],
    ),
    "samsung": (
        {"steps": 4000, "hr": 70, "spo2": 0.96, "hrv": 50, "heartRateVariabilityRMSSD": 40},
        (5400, 0),
        [("running", 200, 3)],
    ),
    "oura": (
        {"steps": 8000, "energy": 300, "heartRateVariabilityRMSSD": 61, "respiratoryRate": 14.625, "spo2": 0.965},
        (14_000, 3500),
        [],
    ),
    "withings": (
        {"steps": 1000, "weight kg": 80, "bodyfat": 0.25, "height in": 70, "hr": 65, "systolic": 120, "energy": 4.5},
        (18_000, 5000),
        [("running", 900, 2)],
    ),
    "health_connect": (
        {"steps": 400, "distance m": 400, "energy": 450, "weight kg": 70.5, "hr": 66},
        (3600, 3600),
        [("cycling", 20_000, 2)],
    ),
}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


def write(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def figure(genki, name, day=DAY):
    kind, *unit = name.split()
    options = ["--unit", *unit] if unit else []
    interval = genki.json("stats", kind, "--from", day, "--to", day, *options)["intervals"][0]
    return interval.get("sum") or interval.get("average")


def check(genki, maker):
    figures, night, workouts = EXPECTED[maker]
    assert {name: figure(genki, name) for name in figures} == pytest.approx(figures)
    assert [(each["night"], each["asleep"], each["deep"]) for each in genki.json("sleep")] == [(DAY, *night)]
    listed = [(each["activity"], each["distance"], each["routePoints"]) for each in genki.json("workouts")]
    assert listed == workouts


@pytest.mark.parametrize("maker", EXPECTED)
def test_a_download_gives_its_values_however_it_is_packed(genki, tmp_path, maker):
    files = getattr(downloads, maker)()
    report = genki.json("import", write(tmp_path / "folder", files))
    assert report["skipped"] == 0 and report["timeZone"] == "America/New_York"
    check(genki, maker)
    assert not any(word in genki.database.read_bytes() for word in [b"Test Person", b"example.com", b"41.2345"])

    inner = zipped({f"Renamed/{path}": content for path, content in files.items()})
    write(tmp_path, {"inner.dat": inner, "outer.zip": zipped({"a/b.zip": inner})})
    for name in ["folder", "inner.dat", "outer.zip"]:
        again = genki.json("import", tmp_path / name)
        assert (again["added"], again["workouts"], again["existing"]) == (0, 0, report["added"])
    assert "whole" in genki.run("check")


@pytest.mark.parametrize("maker", ["fitbit", "google_fit", "samsung", "withings"])
def test_its_files_one_by_one_give_the_same(genki, tmp_path, maker):
    files = getattr(downloads, maker)()
    write(tmp_path, files)
    genki.run("config", "timezone", "America/New_York")
    for path in reversed(files):
        if "badges" not in path:
            genki.start("import", tmp_path / path).communicate()
    assert figure(genki, "steps") == pytest.approx(EXPECTED[maker][0]["steps"])
    assert genki.json("sleep")[0]["asleep"] == EXPECTED[maker][1][0]


def test_makers_and_an_iphone_give_one_line_in_any_order(tmp_path):
    records = [("StepCount", "count", 7000, f"{DAY} 12:00:00", f"{DAY} 13:00:00")]
    paths = [write(tmp_path, {"export.xml": export_text(records)}) / "export.xml"]
    paths += [write(tmp_path / maker, getattr(downloads, maker)()) for maker in ["fitbit", "garmin", "oura"]]
    results = []
    for number, order in enumerate([paths, paths[::-1]]):
        genki = Genki(tmp_path / f"store{number}")
        genki.run("config", "timezone", "America/New_York")
        genki.run("import", *order)
        results.append(
            [genki.json(*words) for words in [["stats", "steps", "--from", DAY, "--to", "2024-05-02"], ["sleep"]]]
        )
    assert results[0] == results[1]
    assert [interval["sum"] for interval in results[0][0]["intervals"]] == [9000, 7]

    def spans():
        return {each["name"]: (each["first"], each["last"]) for each in genki.json("sources")}

    assert spans()["Fitbit"] == (DAY, "2024-05-02")
    genki.run("delete", genki.json("samples", "steps", "--from", "2024-05-02")[0]["uuid"])
    assert spans()["Fitbit"] == (DAY, DAY)


def test_what_is_not_read_is_named_and_a_damaged_file_loses_no_other(genki, tmp_path):
    files = downloads.fitbit()
    files["Fitbit/Global Export Data/steps-2024-06-01.json"] = '[{"dateTime": "13/45/24", "value": "1"}, {"date'
    files["Fitbit/Global Export Data/steps-2024-06-01.json"] += 'Time": "06/01/24 12:00:00", "value": "1"}, {'
    report = genki.json("import", write(tmp_path / "folder", files))
    assert report["notImported"] == {"Fitbit: altitude": 1, "Fitbit: badges": 1, "files that repeat others": 1}
    warnings = " ".join(report["warnings"])
    assert "steps-2024-06-01.json, line 1" in warnings and "is not a date" in warnings
    assert "America/New_York" in warnings and "--tz" in warnings
    check(genki, "fitbit")


def test_a_named_zone_overrules_the_downloads(genki, tmp_path):
    report = genki.json("import", write(tmp_path / "folder", downloads.withings()), "--tz", "Asia/Tokyo")
    assert report["warnings"] == []
    assert genki.json("samples", "weight")[0]["start"] == "2024-05-01T23:30:00+09:00"


def test_health_connects_records_are_those_of_its_webhook(genki, tmp_path):
    times = {"start_time": f"{DAY}T12:00:00Z", "end_time": f"{DAY}T12:10:00Z"}
    payload = {"app_version": "1", "steps": [{**times, "count": 500, "metadata": {"data_origin": "com.alpha"}}]}
    write(tmp_path, {"webhook.json": json.dumps(payload), **downloads.health_connect()})
    report = genki.json("import", tmp_path / "health_connect_export.db")
    assert report["notImported"] == {"Health Connect: ovulation test": 1}
    assert genki.json("import", tmp_path / "webhook.json")["added"] == 0
    genki.run("sources", "--order", "com.alpha")
    assert figure(genki, "steps") == 550


def test_a_foreign_database_runs_nothing_of_its_own(genki, tmp_path):
    endless = """
        CREATE VIEW height_record_table AS WITH RECURSIVE n(time) AS (SELECT 1 UNION ALL SELECT time FROM n)
            SELECT time, 1 AS height FROM n;
        CREATE TABLE body_fat_record_table (time, percentage AS (20));
        INSERT INTO body_fat_record_table VALUES (1);
        INSERT INTO weight_record_table VALUES (1, 1e300, 1), (1, 'soon', 1);
    """
    path = write(tmp_path, downloads.health_connect(endless)) / "health_connect_export.db"
    before = path.read_bytes()
    assert genki.json("import", path)["skipped"] == 2
    assert not {"height", "bodyFatPercentage"} & {each["name"] for each in genki.json("types")}
    assert path.read_bytes() == before

    path.write_bytes(before[: len(before) // 2])
    assert "SQLite cannot read it" in genki.run("import", path, status=1)
    assert not list(genki.folder.glob(".genki-draft*"))


def test_ouras_older_layouts(genki, tmp_path):
    night = {"summary_date": DAY, "bedtime_start": f"{DAY}T00:00:00+02:00", "bedtime_end": f"{DAY}T04:00:00+02:00"}
    old = {
        "activity": [{"class_5min": "1" * 20_000, "summary_date": DAY, "steps": 5}],
        "sleep": [{**night, "deep": 90}],
    }
    trends = "date,Sleep Score,Steps,Average HRV\n2024-05-02,None,12190,None\n"
    write(tmp_path, {"old.json": json.dumps(old), "trends.csv": trends})
    genki.run("import", tmp_path / "old.json", tmp_path / "trends.csv")
    assert [figure(genki, "steps", day) for day in [DAY, "2024-05-02"]] == [5, 12_190]
    assert genki.json("sleep")[0]["deep"] == 90


def test_a_maker_keeps_its_zone_so_that_nothing_counts_twice(genki, tmp_path):
    folder = write(tmp_path / "folder", downloads.withings())
    genki.run("import", folder / "weight.csv")
    warnings = " ".join(genki.json("import", folder)["warnings"])
    assert "seems to be from America/New_York, but was read in UTC as import 1 was" in warnings
    assert "its days are those of America/New_York, and the store's those of UTC" in warnings
    assert len(genki.json("samples", "weight")) == 1

    for number in [2, 1]:
        genki.run("imports", "--undo", number)
    genki.run("import", folder)
    assert [each["start"] for each in genki.json("samples", "weight")] == ["2024-05-01T23:30:00-04:00"]

    warnings = " ".join(genki.json("import", folder, "--tz", "Asia/Tokyo")["warnings"])
    assert "import 3 read this maker's local times in America/New_York, and this one in Asia/Tokyo" in warnings


def test_a_file_alone_is_read_in_the_zone_of_the_profile_before_it(genki, tmp_path):
    genki.run("config", "timezone", "UTC")
    folder = write(tmp_path, downloads.fitbit()) / "Fitbit"
    genki.run("import", folder / "Your Profile/Profile.csv", folder / "Global Export Data/weight-2024-05-01.json")
    assert genki.json("samples", "weight")[0]["start"] == "2024-05-02T03:59:59+00:00"


def test_fitbits_own_minutes_of_a_night_hold_against_its_stages(genki, tmp_path):
    (night,) = json.loads(downloads.fitbit()["Fitbit/Global Export Data/sleep-2024-05-01.json"])
    night["levels"]["summary"] = {"light": {"minutes": 120}, "deep": {"minutes": 58}}
    genki.run("import", write(tmp_path, {"a.json": json.dumps([{**night, "minutesAsleep": 178}])}) / "a.json")
    assert [(each["asleep"], each["deep"]) for each in genki.json("sleep")] == [(178 * 60, 58 * 60)]


def test_a_nap_over_the_turn_of_the_night_is_shared_by_two_totals(genki, tmp_path):
    def log(start, minutes):
        time = f"{DAY}T{start}:00.000"
        levels = {"data": [{"dateTime": time, "level": "asleep", "seconds": minutes * 60}]}
        times = {"dateOfSleep": DAY, "startTime": time, "duration": minutes * 60_000}
        return {"logId": start, **times, "minutesAsleep": minutes, "levels": levels}

    genki.run("import", write(tmp_path, {"a.json": json.dumps([log("01:00", 300), log("17:30", 120)])}) / "a.json")
    assert [each["asleep"] / 60 for each in genki.json("sleep")] == [330, 90]
    assert [each["asleep"] / 60 for each in genki.json("sleep", "--to", DAY)] == [330]


def test_fitbits_table_of_nights_counts_the_latest_version_of_each(genki, tmp_path):
    times = "-04:00,2024-05-01 04:00:00+0000,2024-05-01 11:00:00+0000"
    table = "minutes_asleep,minutes_awake,start_utc_offset,sleep_start,sleep_end,algorithm_version\n"
    table += f"380,40,{times},sleep_session_v2\n400,20,{times},sleep_session_v1\n"
    genki.run("import", write(tmp_path, {"a.csv": table}) / "a.csv")
    assert [(each["night"], each["asleep"]) for each in genki.json("sleep")] == [(DAY, 380 * 60)]


def test_withings_stages_by_the_minute_count_where_there_is_no_total(genki, tmp_path):
    genki.run("import", write(tmp_path, downloads.withings()) / "raw_bed_sleep-state.csv")
    assert [(each["asleep"], each["deep"], each["awake"]) for each in genki.json("sleep")] == [(900, 900, 600)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bp.csv", "Date,Systolic,Diastolic,Pulse,Notes\n2024-05-01 08:00,128,82,64,\n"),
        ("w.csv", "Date,Weight (kg),Lean Body Mass (kg),Fat (kg),Bone (kg),Water (kg)\n2024-05-01,80,60,20,3,45\n"),
        ("height-weight.csv", "Date,Height (cm),Weight (kg)\n2024-05-01,170,80\n"),
        ("d.csv", "Date,Step Count (count),Sleep Score\n2024-05-01,170,80\n"),
    ],
)
def test_another_apps_table_is_no_makers(genki, tmp_path, name, text):
    genki.start("import", write(tmp_path, {name: text}) / name).communicate()
    assert not {"Withings", "Oura"} & {each["name"] for each in genki.json("sources")}


@pytest.mark.parametrize(
    "text",
    [
        "date,Steps,Total Burn\n2024-05-01,900,n/a\n",
        "Date,Calories (kcal),Step count\n2024-05-01,1500,900\n",
        "com.samsung.shealth.step_daily_trend,1,6\nsource_type,count,day_time\n-2,900,1.71452E+12,\n",
    ],
)
def test_a_table_with_few_columns_or_rounded_dates_keeps_its_steps(genki, tmp_path, text):
    genki.run("import", write(tmp_path, {"a.csv": text}) / "a.csv")
    assert figure(genki, "steps") == 900


def test_ouras_total_of_sleep_counts_without_stages_or_bedtimes(genki, tmp_path):
    genki.run("import", write(tmp_path, {"a.csv": "date,Total Sleep Duration\n2024-05-01,25000\n"}) / "a.csv")
    assert [(each["night"], each["asleep"], each["inBed"]) for each in genki.json("sleep")] == [(DAY, 25_000, 0)]


def test_fitbits_pulse_is_read_from_the_csv_of_a_day_that_has_no_json(genki, tmp_path):
    path = "Fitbit/Physical Activity_GoogleData/heart_rate_2024-05-09.csv"
    files = {**downloads.fitbit(), path: "timestamp,beats per minute\n2024-05-09T12:00:05Z,81.0\n"}
    genki.run("import", write(tmp_path / "folder", files))
    assert [each["value"] for each in genki.json("samples", "hr")] == [70, 81]
