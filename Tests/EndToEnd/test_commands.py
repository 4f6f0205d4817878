import gzip
import json
import os
import pathlib
import re
import subprocess
import sys
import zipfile

import pytest
from conftest import BINARY, ROOT, TOOLS, Genki, export_text


@pytest.fixture(scope="module")
def filled(export, tmp_path_factory):
    genki = Genki(tmp_path_factory.mktemp("filled"))
    genki.report = genki.json("import", export)
    return genki


@pytest.mark.parametrize("kind", ["StepCount", "DistanceWalkingRunning", "ActiveEnergyBurned"])
@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/New_York"])
def test_daily_sums_agree_with_brute_force(filled, export, kind, zone):
    reference = json.loads(
        subprocess.check_output([sys.executable, ROOT / "Tools/reference-stats", export, kind, "--tz", zone])
    )
    intervals = filled.json("stats", kind, "--unit", reference["unit"], "--tz", zone)["intervals"]
    assert {each["start"][:10]: each["sum"] for each in intervals if each["sum"] is not None} == pytest.approx(
        reference["days"], abs=1e-6, rel=0
    )


@pytest.mark.parametrize("form", ["folder", "xml", "utf-16", "gzip", "finder", "windows", "piped zip", "piped xml"])
def test_every_form_of_an_export_gives_the_same(filled, genki, export, tmp_path, form):
    with zipfile.ZipFile(export) as archive:
        archive.extractall(tmp_path / "folder")
        files = {name: archive.read(name) for name in archive.namelist()}
    path = tmp_path / "folder/apple_health_export/export.xml"
    if form == "utf-16":
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    elif form == "gzip":
        path.write_bytes(gzip.compress(path.read_bytes(), 1))
    elif form in ("finder", "windows"):
        path = tmp_path / "AGAIN.ZIP"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_STORED if form == "finder" else zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("__MACOSX/._export.xml", b"\0\5\26\7")
            for name, content in files.items():
                archive.writestr(
                    name.replace("export.xml", "导出.xml") if form == "finder" else name.upper().replace("/", "\\"),
                    content,
                )
    if form.startswith("piped"):
        with subprocess.Popen(["cat", export if form == "piped zip" else path], stdout=subprocess.PIPE) as cat:
            report = genki.json("import", "-", stdin=cat.stdout)
    else:
        report = genki.json("import", tmp_path / "folder" if form == "folder" else path)
    assert (report["added"], report["workouts"]) == (filled.report["added"], filled.report["workouts"])
    assert genki.json("stats", "steps") == filled.json("stats", "steps")
    assert form == "piped xml" or genki.json("workouts") == filled.json("workouts")


@pytest.mark.parametrize("harm", ["cut", "flipped", "empty"])
def test_a_damaged_zip_changes_nothing(filled, genki, export, tmp_path, harm):
    data = export.read_bytes()
    path = tmp_path / "export.zip"
    path.write_bytes(
        {"cut": data[:200_000], "flipped": data[:200_000] + b"\xff" * 4 + data[200_004:], "empty": b""}[harm]
    )
    assert str(path) in genki.run("import", path, status=1)
    assert genki.json("imports") == []
    if harm == "cut":
        assert 0 < genki.json("import", path, "--partial")["added"] < filled.report["added"]


def test_a_strava_archive_imports_each_walk_once(filled, genki, tmp_path):
    routes = [filled.run("route", workout["uuid"]) for workout in filled.json("workouts")]
    with zipfile.ZipFile(tmp_path / "strava.zip", "w") as archive:
        archive.writestr("activities.csv", "Activity ID,Activity Name\n1,Walk\n")
        for index, route in enumerate(routes + routes[:1]):
            archive.writestr(f"activities/{index}.gpx.gz", gzip.compress(route.encode()))
    assert genki.json("import", tmp_path / "strava.zip")["workouts"] == len(routes) > 0
    assert genki.json("walk")["lifetimeDistance"] == pytest.approx(
        sum(each["distance"] for each in filled.json("workouts")), rel=1e-3
    )


def test_the_contract_fields_are_there(filled):
    assert {"uuid", "start", "end", "value", "unit", "source", "metadata"} <= set(
        filled.json("samples", "steps", "--limit", 1, "--sort", "-start")[0]
    )
    assert {"night", "asleep", "inBed"} <= set(filled.json("sleep")[0])
    assert {"average", "min", "max", "mostRecent"} <= set(filled.json("stats", "heartRate")["intervals"][0])
    assert {"date", "distance", "steps", "goal", "lifetimeDistance", "strideLength", "coins"} <= set(
        filled.json("walk", "--on", "2021-01-02")
    )
    assert filled.json("route", "--geojson")["geometry"]["type"] == "LineString"
    assert filled.count() == filled.report["added"]
    days = filled.json("stats", "steps", "--from", "2021-01-02", "--to", "2021-01-03", "--by-source")["intervals"]
    assert [day["start"] for day in days] == ["2021-01-02T00:00:00+09:00", "2021-01-03T00:00:00+09:00"]
    assert days[0]["sum"] < sum(source["sum"] for source in days[0]["sources"].values())


def test_adding_and_caffeine(genki):
    uuid = genki.json("add", "distance", 628, "m", "--at", "2024-05-01T08:00")["uuid"]
    assert genki.json("samples", "distance", "--unit", "yd")[0]["value"] == pytest.approx(686.8, abs=0.05)
    genki.run("delete", uuid)
    assert genki.json("samples", "distance") == []
    genki.run("caffeine", "add", "smallCoffee", "--at", "2024-05-01T08:00")
    level = genki.json("caffeine", "--at", "2024-05-01T13:00")
    assert (level["milligrams"], level["cupsToday"], level["level"]) == (48, 1, "low")
    assert len(genki.run("caffeine", "--status").splitlines()) == 1


@pytest.mark.parametrize(
    "arguments, hint",
    [
        ("stast", "stats"),
        ("stats stepz", "steps"),
        ("stats steps --form 7d", "--from"),
        ("stats steps --by fortnight", "week"),
        ("stats steps --from soon", "2024-05-01"),
        ("stats distance --unit kg", "kg"),
        ("add steps", "VALUE"),
    ],
)
def test_wrong_usage_exits_2_with_a_hint(genki, arguments, hint):
    assert hint in genki.run(*arguments.split(), status=2)


COMPLETING = {
    "bash": 'source "$SCRIPT"; COMP_WORDS=(genki stats stepC) COMP_CWORD=2; _genki; echo "${COMPREPLY[@]}"',
    "zsh": 'compadd() { print ${(P)2} }; words=(genki stats stepC) CURRENT=3; () { source "$SCRIPT" }',
    "fish": "source $SCRIPT; complete -C 'genki stats stepC'",
}


@pytest.mark.parametrize("shell", COMPLETING)
def test_a_shell_completes_a_type(genki, tmp_path, shell):
    (tmp_path / "script").write_text(genki.run("completions", shell))
    path = f"{pathlib.Path(BINARY).parent}:{os.environ['PATH']}"
    environment = {"PATH": path, "HOME": str(tmp_path), "SCRIPT": str(tmp_path / "script")}
    assert subprocess.check_output([shell, "-c", COMPLETING[shell]], env=environment, text=True) == "stepCount\n"


def test_a_closed_pipe_is_no_failure(filled):
    process = filled.start("export")
    process.stdout.readline()
    process.stdout.close()
    assert (process.wait(), process.stderr.read()) == (0, "")


def test_bare_genki_explains_or_shows_the_week(filled, genki):
    assert "Export All Health Data" in genki.run()
    assert "2021-01-12" in filled.run()


def test_the_xml_export_is_read_by_a_peer_and_by_genki(filled, genki, tmp_path):
    filled.run("export", "-o", tmp_path / "export.zip")
    subprocess.run(
        [TOOLS / "healthkit-to-sqlite", "--silent", tmp_path / "export.zip", tmp_path / "peer.db"], check=True
    )
    ask = lambda path, sql: subprocess.check_output(["sqlite3", path, sql], text=True)  # noqa: E731
    assert ask(tmp_path / "peer.db", "SELECT count(*) FROM rStepCount") == ask(
        filled.database, "SELECT count(*) FROM samples WHERE type = 'stepCount'"
    )
    genki.run("import", tmp_path / "export.zip")
    for kind in ["steps", "hrv", "sleep"]:
        assert genki.json("samples", kind) == filled.json("samples", kind)


def test_the_documented_sql_runs(filled):
    queries = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/data.md").read_text(), re.S)
    assert queries
    for query in queries:
        assert subprocess.check_output(["sqlite3", "-readonly", filled.database, query])


@pytest.mark.parametrize("encoding, separator", [("utf-8-sig", ","), ("cp1252", ";"), ("utf-16", "\t")])
def test_csv_comes_back_from_a_spreadsheet(genki, tmp_path, encoding, separator):
    rows = [
        ["My weights"],
        [],
        ["Type", "Start", "Value", "Unit", "Source"],
        ["bodyMass", "2024/5/1 7:05", "62.5" if separator == "," else "62,5", "kg", "Pèse"],
        [""] * 5,
    ]
    (tmp_path / "a.csv").write_bytes("\r\n".join(separator.join(row) for row in rows).encode(encoding))
    genki.run("import", tmp_path / "a.csv")
    assert [(each["start"], each["value"], each["source"]) for each in genki.json("samples", "weight")] == [
        ("2024-05-01T07:05:00+00:00", 62.5, "Pèse")
    ]


def test_a_watched_folder_is_imported_as_files_arrive(genki, tmp_path):
    (tmp_path / "synced").mkdir()
    with genki.start("import", "--watch", tmp_path / "synced", "--json") as process:
        (tmp_path / "new").write_text(
            export_text([("StepCount", "count", 5, "2024-05-01 10:00:00", "2024-05-01 10:01:00")])
        )
        (tmp_path / "new").rename(tmp_path / "synced/a.xml")
        assert json.loads(process.stdout.readline())["added"] == 1
        process.terminate()
    assert process.returncode == 0


@pytest.mark.parametrize("number", [1, 2])
def test_a_store_of_each_format_opens_whole(genki, number):
    genki.folder.mkdir()
    genki.database.write_bytes(gzip.decompress((ROOT / f"Tests/Formats/{number}.sqlite.gz").read_bytes()))
    genki.run("check")
    for command, answer in json.loads((ROOT / f"Tests/Formats/{number}.json").read_text()).items():
        assert holds(genki.json(*command.split()), answer), command


def test_the_changes_of_format_2_come_in_whole(genki, tmp_path):
    (tmp_path / "changes").write_bytes(gzip.decompress((ROOT / "Tests/Formats/2.changes.gz").read_bytes()))
    genki.run("import", tmp_path / "changes")
    answers = json.loads((ROOT / "Tests/Formats/2.json").read_text())
    for command in ["types", "stats steps", "stats heartRate", "sleep", "rings", "ecg", "records", "mood", "doses"]:
        assert holds(genki.json(*command.split()), answers[command]), command


def holds(present, promised):
    """Later releases may add fields."""
    if isinstance(promised, dict):
        return all(key in present and holds(present[key], value) for key, value in promised.items())
    if isinstance(promised, list):
        return len(present) == len(promised) and all(map(holds, present, promised))
    return present == promised or (isinstance(promised, float) and present == pytest.approx(promised))
