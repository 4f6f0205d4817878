import contextlib
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time

import pytest
from conftest import BINARY, Genki, export_text

KILLS = int(os.environ.get("KILLS", 15))
WALK = ("DistanceWalkingRunning", "km", 11, "2024-05-01 10:00:00", "2024-05-01 12:00:00")


@pytest.fixture(scope="module")
def base(export, tmp_path_factory):
    """A store with a walk, its coins and a reward, and beside it the files that operations use."""
    folder = tmp_path_factory.mktemp("faults")
    genki, other = Genki(folder / "store"), Genki(folder / "other")
    (folder / "a.xml").write_text(export_text([WALK]))
    genki.run("import", folder / "a.xml")
    genki.run("walk", "reward", "add", "Cake", 10)
    other.run("demo", "--days", 10)
    other.run("export", "--since", "start", "-o", folder / "changes")
    other.run("backup", folder / "backup")
    genki.operations = {
        "import": ["import", export],
        "sync": ["import", folder / "changes"],
        "redeem": ["walk", "redeem", "Cake"],
        "restore": ["restore", folder / "backup"],
        "migration": ["add", "steps", 5],
    }
    return genki


def state(genki):
    genki.run("check")
    with contextlib.closing(sqlite3.connect(genki.database)) as database:
        return database.execute("SELECT (SELECT count(*) FROM samples), (SELECT total(coins) FROM ledger)").fetchone()


def fresh(base, genki, operation):
    """The migration is the one from no store to format 1."""
    shutil.rmtree(genki.folder, ignore_errors=True)
    if operation != "migration":
        shutil.copytree(base.folder, genki.folder)


@pytest.mark.parametrize("operation", ["import", "sync", "redeem", "restore", "migration"])
def test_a_killed_operation_is_whole_or_absent(base, genki, operation):
    fresh(base, genki, operation)
    before = state(genki)
    fresh(base, genki, operation)
    began = time.monotonic()
    genki.run(*base.operations[operation])
    length, after, chance = time.monotonic() - began, state(genki), random.Random(operation)
    assert after != before
    for _ in range(KILLS // 5):
        fresh(base, genki, operation)
        with genki.start(*base.operations[operation]) as process:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(chance.uniform(0, length * 1.1))
            process.kill()
        assert state(genki) in ([after] if process.returncode == 0 else [before, after])


def test_ctrl_c_changes_nothing(genki):
    with genki.start("import", "-", stdin=subprocess.PIPE) as process:
        # More than a pipe holds, so that the import has begun when this returns.
        process.stdin.write(export_text([WALK] * 20_000).removesuffix("</HealthData>\n"))
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 1
    assert genki.count() == 0


@pytest.mark.parametrize("limit", [100_000, 600_000])
def test_a_disk_that_fills_loses_nothing(base, genki, limit):
    fresh(base, genki, "import")
    before = state(genki)
    error = genki.run(
        *base.operations["import"],
        status=1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert str(genki.folder) in error and state(genki) == before


@pytest.mark.parametrize(
    "call, code, cause",
    [("pwrite64", "ENOSPC", "is full"), ("pwrite64", "EIO", "Cannot use"), ("fdatasync", "EIO", "Cannot use")],
)
def test_failing_writes_and_syncs_are_never_acknowledged(base, genki, call, code, cause):
    fresh(base, genki, "redeem")
    before = state(genki)
    tracing = ["strace", "-f", "-o", "/dev/null", "-P", f"{genki.database}-wal", "-e", f"inject={call}:error={code}"]
    result = subprocess.run(
        [*tracing, BINARY, "add", "steps", "5"], env=genki.environment, capture_output=True, text=True
    )
    assert result.returncode == 1 and cause in result.stderr, result.stderr
    assert state(genki) == before


def test_a_read_only_folder_is_named_and_unharmed(base):
    with tempfile.TemporaryDirectory() as place:
        # Root may write anywhere, so the program runs as nobody, from where nobody can reach it.
        os.chmod(place, 0o755)
        store, program = shutil.copytree(base.folder, f"{place}/store"), shutil.copy(BINARY, place)
        os.chmod(f"{store}/genki.sqlite", 0o444)
        os.chmod(store, 0o555)
        command = [program, "--data", store, "add", "steps", "5"]
        result = subprocess.run(command, capture_output=True, text=True, user=65534 if os.getuid() == 0 else None)
        assert result.returncode == 1 and store in result.stderr, result.stderr
        os.chmod(store, 0o700)
        assert state(Genki(store)) == state(base)


def test_a_locked_store_is_read_and_writers_are_told(base, genki):
    fresh(base, genki, "redeem")
    token = genki.token()
    genki.environment["GENKI_PATIENCE"] = "0"
    with genki.serving() as server, contextlib.closing(sqlite3.connect(genki.database)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert genki.count() == 1
        assert "Another program is writing" in genki.run("add", "steps", 5, status=1)
        assert server.call("samples", token, {"type": "steps", "start": "2024-05-01", "value": 5})[0] == 503


@pytest.mark.parametrize(
    "sql, cause",
    [
        ("PRAGMA user_version = 99", "format 99"),
        ("PRAGMA application_id = 7", "another program"),
        (None, "not a Genki store"),
    ],
)
def test_a_foreign_or_newer_file_is_left_untouched(base, genki, sql, cause):
    fresh(base, genki, "redeem")
    if sql:
        subprocess.run(["sqlite3", genki.database, sql], check=True)
    else:
        genki.database.write_text("notes\n" * 1000)
    before = genki.database.read_bytes()
    assert cause in genki.run("add", "steps", 5, status=1)
    assert genki.database.read_bytes() == before


def test_a_damaged_store_fails_its_check_and_a_backup_mends_it(base, genki, tmp_path):
    fresh(base, genki, "redeem")
    genki.run("backup", tmp_path / "backup")
    data = genki.database.read_bytes()
    genki.database.write_bytes(data[:100_000] + b"\xff" * 100_000 + data[200_000:])
    shutil.copy(genki.database, tmp_path / "damaged")
    assert genki.run("check", status=1)
    assert "damaged" in genki.run("restore", tmp_path / "damaged", status=1)
    genki.run("restore", tmp_path / "backup")
    assert state(genki) == state(base)
