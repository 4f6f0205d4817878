"""The store's files: what may overwrite them, what is left beside them, and disks that take no writes."""

import contextlib
import gzip
import os
import shlex
import signal
import sqlite3
import subprocess

import pytest
from conftest import BINARY, export_text
from miscounts import FORMATS

OLD_STORE = gzip.decompress((FORMATS / "1.sqlite.gz").read_bytes())
WALK = ("DistanceWalkingRunning", "km", 11, "2024-05-01 10:00:00", "2024-05-01 12:00:00")


def on_small_disk(genki, mount, script):
    """Runs a script in which $G is the program, on a copy of the store on a private disk."""
    mount.mkdir()
    setup = f"mount -t tmpfs -o size=16m none {mount} && cp -r {genki.folder} {mount}/s"
    if subprocess.run(["unshare", "-rm", "sh", "-c", setup], capture_output=True).returncode:
        pytest.skip("This user may not mount a private disk.")
    environment = {**genki.environment, "G": BINARY, "GENKI_DATA": f"{mount}/s", "M": str(mount)}
    command = ["unshare", "-rm", "sh", "-ec", f"{setup}\n{script}"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert result.returncode == 0, result.stderr
    return result


def old_store(genki):
    genki.folder.mkdir()
    genki.database.write_bytes(OLD_STORE)


FILL = "cat /dev/zero > $M/fill 2>/dev/null || true"
OBSTACLES = {"is full": FILL, "read-only": "mount -o remount,ro $M"}


@pytest.mark.parametrize("state", ["closed", "killed", "format 1"])
@pytest.mark.parametrize("cause", OBSTACLES)
def test_a_disk_that_takes_no_writes_is_read_and_backed_up(genki, tmp_path, cause, state):
    if state == "format 1":
        old_store(genki)
    else:
        (tmp_path / "walk.xml").write_text(export_text([WALK]))
        genki.run("import", tmp_path / "walk.xml")
    if state == "killed":
        token = genki.token()
        server = genki.serving()
        running = server.__enter__()
        assert running.call("samples", token, {"type": "steps", "value": 5, "start": "2024-05-01T10:00:00Z"})[0] == 201
        running.process.kill()
        running.process.wait()
        (genki.folder / "genki.sqlite-shm").unlink()
    backup = shlex.quote(str(tmp_path / "backup"))
    script = f"{OBSTACLES[cause]}\n$G walk >&2\n$G backup {backup} >&2\n$G types --json\n! $G add steps 1"
    result = on_small_disk(genki, tmp_path / "disk", script)
    assert cause in result.stderr.splitlines()[-1]
    assert result.stdout == genki.run("types", "--json")
    genki.run("restore", tmp_path / "backup")
    assert result.stdout == genki.run("types", "--json")


def test_an_upgrade_keeps_a_copy_of_the_old_store_until_an_erasure(genki):
    old_store(genki)
    rows = sqlite3.connect(genki.database).execute("SELECT * FROM sample").fetchall()
    genki.run("check")
    copy = genki.folder / "genki.sqlite.format-1"
    database = sqlite3.connect(copy)
    assert database.execute("PRAGMA user_version").fetchone() == (1,)
    assert database.execute("SELECT * FROM sample").fetchall() == rows
    assert genki.json("erase", "--yes")["copies"] == [copy.name]
    assert not copy.exists()


def test_an_upgrade_killed_at_any_write_loses_nothing(genki, tmp_path):
    old_store(genki)
    expected = genki.run("export")
    kills = 0
    for write in [1, 3, 10, 30, 45, 60, 75, 90, 110, 140]:
        for file in genki.folder.iterdir():
            subprocess.run(["rm", "-r", file], check=True)
        genki.database.write_bytes(OLD_STORE)
        inject = f"inject=pwrite64:signal=KILL:when={write}"
        command = ["strace", "-f", "-o", "/dev/null", "-e", "trace=pwrite64", "-e", inject, BINARY, "types"]
        kills += subprocess.run(command, env=genki.environment, capture_output=True).returncode != 0
        genki.run("check")
        assert genki.run("export") == expected
        assert sorted(os.listdir(genki.folder)) == ["genki.sqlite", "genki.sqlite.format-1"]
    assert kills >= 6


@pytest.mark.parametrize("room", [0.5, 1.2])
def test_an_upgrade_that_fills_the_disk_loses_nothing(genki, tmp_path, room):
    old_store(genki)
    script = f"""
        head -c {int(room * len(OLD_STORE))} /dev/zero > $M/room
        {FILL}
        rm $M/room
        $G add steps 1 && exit 1
        $G export
        rm $M/fill
        $G check >&2
        $G export
        """
    result = on_small_disk(genki, tmp_path / "disk", script)
    assert "is full" in result.stderr
    assert result.stdout == 2 * genki.run("export")


@pytest.mark.parametrize("command", [["export", "-o"], ["export", "--since", "start", "-o"], ["backup"]])
def test_no_output_overwrites_the_store(genki, tmp_path, command):
    genki.run("add", "steps", 5)
    (tmp_path / "link").symlink_to(genki.database)
    (tmp_path / "folder").symlink_to(genki.folder)
    for path in [genki.database, tmp_path / "link", tmp_path / "folder/genki.sqlite-wal", f"/dev/..{genki.database}"]:
        assert "is the store itself" in genki.run(*command, path, status=1)
    assert genki.count() == 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_stopped_export_leaves_nothing(genki, export, tmp_path, stop):
    genki.run("import", export)
    out = tmp_path / "out"
    out.mkdir()
    process = genki.start("export", "-o", out / "export.zip", preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL))
    while not os.listdir(out):
        assert process.poll() is None
    process.send_signal(stop)
    assert process.wait(timeout=30) == -stop
    assert not os.listdir(out)


def test_a_server_whose_store_was_replaced_acknowledges_nothing(genki, tmp_path):
    token = genki.json("token", "create", "phone", "--phone")["token"]
    genki.run("backup", tmp_path / "backup")
    payload = {"date": "2024-05-01", "totals": {"steps": 1}}
    with genki.serving() as server:
        assert server.call("import", token, payload)[0] == 200
        subprocess.run(["rm", "-r", genki.folder], check=True)
        genki.run("restore", tmp_path / "backup")
        status, problem = server.call("import", token, payload)
    assert status == 500 and "removed or replaced" in problem["detail"]


def test_erase_counts_and_waits_for_a_yes(genki, export):
    genki.run("import", export)
    steps = len(genki.json("samples", "steps", "--to", "2021-01-03"))
    before = genki.count()
    assert f"{steps:,} samples" in genki.run("erase", "steps", "--to", "2021-01-03", status=2)
    assert genki.count() == before
    with genki.serving():
        assert genki.json("erase", "steps", "--to", "2021-01-03", "--yes")["erased"] == steps
    assert genki.count() == before - steps
    genki.run("erase", "--from", "2000-01-01", "--yes")
    assert genki.json("rings") == []
    assert b"Watch" not in b"".join(file.read_bytes() for file in genki.folder.iterdir())


def test_the_list_of_imports_groups_syncs_except_for_scripts(genki):
    token = genki.json("token", "create", "phone", "--write", "all")["token"]
    genki.run("token", "narrow", "phone")
    assert genki.json("token", "list")[0]["write"] == ["phone"]
    with genki.serving() as server:
        for steps in range(1, 4):
            server.call("import", token, {"date": "2024-05-01", "totals": {"steps": steps}})
    assert "3 syncs from phone" in genki.run("imports").splitlines()[-1]
    assert len(genki.json("imports")) == 3
    assert genki.run("imports", "--all").count("upload from phone") == 3
    assert genki.run("imports", "--csv").count("upload from phone") == 3


def test_an_erased_drink_cannot_be_undone_back(genki):
    genki.run("caffeine", "add", "137.25")
    genki.run("caffeine", "remove", "last")
    assert b"137.25" in genki.database.read_bytes()
    genki.run("erase", "--yes")
    assert b"137.25" not in genki.database.read_bytes()


def test_a_mistyped_folder_does_not_replace_a_backup(genki, tmp_path):
    (tmp_path / "backup").write_text("precious")
    assert "There is no store in" in genki.run("backup", tmp_path / "backup", status=1)
    assert (tmp_path / "backup").read_text() == "precious"


def test_erase_finds_a_source_as_it_is_typed_and_repeats_the_choice(genki, tmp_path):
    (tmp_path / "a.csv").write_text("type,start,end,value,source\nsteps,2024-05-01,2024-05-01,5,Kim’s\u00a0Watch\n")
    genki.run("import", tmp_path / "a.csv")
    question = genki.run("erase", "steps", "--source", "Kim's Watch", status=2)
    assert "1 sample, for good. You chose all of the type steps by Kim's Watch." in question


def test_a_line_of_syncs_leaves_out_those_that_were_undone(genki):
    token = genki.token()
    with genki.serving() as server:
        for day in (1, 2, 3):
            server.call("import", token, {"date": f"2024-05-0{day}T18:00:00Z", "totals": {"steps": 4000}})
    genki.run("imports", "--undo", "last")
    line = genki.run("imports").splitlines()[1]
    assert line.startswith(str(genki.json("imports")[1]["id"])) and "2 syncs" in line


def test_an_upgraded_ledger_still_only_grows(genki):
    old_store(genki)
    genki.run("check")
    with contextlib.closing(sqlite3.connect(genki.database)) as database:
        assert database.execute("SELECT name FROM ledger WHERE uuid IS NOT NULL").fetchall() == [("Cake",)]
        for kind in ["award", "redemption"]:
            with pytest.raises(sqlite3.IntegrityError, match="only grows"):
                database.execute("UPDATE ledger SET coins = 0 WHERE kind = ?", [kind])
