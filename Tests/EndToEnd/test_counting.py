import gzip
import json
import os
import pty
import subprocess
import sys
import zipfile

import pytest
from conftest import ROOT
from miscounts import FIVE_KM, auto_export, days, record, run

BAD_TABLE = b"type,start,value\nsteps,soon,5\n"


@pytest.mark.parametrize(
    "setting, offsets",
    [
        (":Asia/Tokyo", ["+09:00", "+09:00"]),
        ("/usr/share/zoneinfo/America/New_York", ["-05:00", "-04:00"]),
        ("JST-9", ["+09:00", "+09:00"]),
        ("UTC+5", ["-05:00", "-05:00"]),
        ("<+0545>-5:45", ["+05:45", "+05:45"]),
        ("CET-1CEST,M3.5.0,M10.5.0/3", ["+01:00", "+02:00"]),
    ],
)
def test_tz_is_read_in_each_legal_form(genki, setting, offsets):
    genki.environment["TZ"] = setting
    for moment in ["2024-01-15T12:00", "2024-07-15T12:00"]:
        genki.run("add", "steps", 5, "--at", moment)
    assert [sample["start"][-6:] for sample in genki.json("samples", "steps", "--sort", "start")] == offsets


def test_every_member_of_a_gzip_file_is_read(genki, tmp_path):
    lines = [json.dumps({"type": "steps", "value": 5, "start": f"2024-05-0{day}"}) + "\n" for day in (1, 2, 3)]
    members = b"".join(gzip.compress(line.encode()) for line in lines)
    (tmp_path / "padded.gz").write_bytes(members + bytes(100) + b"\n")
    assert genki.json("import", tmp_path / "padded.gz")["added"] == 3
    (tmp_path / "cut.gz").write_bytes(members[:-12])
    assert "breaks off" in genki.run("import", tmp_path / "cut.gz", status=1)


def test_a_file_of_only_bad_rows_fails_but_a_phone_is_not_made_to_retry(genki, tmp_path):
    (tmp_path / "bad.csv").write_bytes(BAD_TABLE)
    remarks = genki.run("import", tmp_path / "bad.csv", status=1)
    assert "line 2" in remarks and "every record in it is bad" in remarks
    token = genki.token()
    with genki.serving() as server:
        status, answer = server.call("import", token, BAD_TABLE)
    assert (status, answer["skipped"]) == (200, 1)


def test_the_server_hears_that_a_window_is_since_the_last_sync(genki):
    token = genki.token()
    with genki.serving() as server:
        server.call("import", token, auto_export(step_count=("count", days(5000, 1))))
        cut = auto_export(step_count=("count", days(300, 1)))
        _, answer = server.call("import", token, cut, headers={"automation-period": "Since Last Sync"})
    assert "Date Range" in "".join(answer["warnings"])
    assert genki.json("stats", "steps")["intervals"][0]["sum"] == 5000


@pytest.mark.parametrize("answer, status, count", [("y", 0, 1), ("", 1, 0)])
def test_a_terminal_is_asked_about_an_absurd_value(genki, answer, status, count):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{answer}\n".encode())
    process = genki.start("add", "weight", 637, "kg", preexec_fn=lambda: os.login_tty(terminal))
    assert process.wait(timeout=60) == status
    assert b"Save it anyway?" in os.read(keyboard, 4096)
    assert genki.count() == count
    os.close(keyboard)
    os.close(terminal)


def test_a_script_is_warned_of_an_absurd_value(genki):
    _, remarks = genki.start("add", "weight", 637, "kg").communicate(timeout=60)
    assert "warning: Weight 637 kg is far outside" in remarks
    assert genki.count() == 1


def test_exports_and_raw_have_every_record_of_a_workout(genki, tmp_path):
    (tmp_path / "export.xml").write_text(f"<HealthData>{run(20, 'Watch', FIVE_KM)}{run(20, 'App')}</HealthData>")
    assert genki.json("import", tmp_path / "export.xml")["workouts"] == 2
    assert [each["source"] for each in genki.json("workouts")] == ["Watch"]
    assert "App" in genki.run("workouts", "--raw")
    assert genki.run("export", "--format", "xml").count("<Workout ") == 2


@pytest.mark.parametrize("zone", ["UTC", "Asia/Tokyo", "America/Los_Angeles"])
def test_apps_totals_of_a_day_agree_with_brute_force(genki, tmp_path, zone):
    records = [
        record("StepCount", "Band", "count", "01 00:00", "01 23:59", 10000),
        record("StepCount", "Band", "count", "02 07:00", "03 07:00", 4000),
        record("StepCount", "Other app", "count", "02 12:00", "02 12:00", 3000),
        record("StepCount", "iPhone", "count", "01 05:00", "01 20:00", 9000),
        record("StepCount", "iPhone", "count", "02 06:00", "02 08:00", 1000),
    ]
    export = tmp_path / "export.zip"
    with zipfile.ZipFile(export, "w") as archive:
        archive.writestr("export.xml", f'<HealthData locale="en">{"".join(records)}</HealthData>')
    genki.run("import", export)
    tool = [sys.executable, ROOT / "Tools/reference-stats", export, "StepCount", "--tz", zone]
    reference = json.loads(subprocess.check_output(tool))["days"]
    intervals = genki.json("stats", "steps", "--tz", zone)["intervals"]
    assert {each["start"][:10]: each["sum"] for each in intervals if each["sum"]} == pytest.approx(reference)
