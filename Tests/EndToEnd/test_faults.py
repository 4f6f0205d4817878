import collections
import contextlib
import os
import random
import re
import resource
import shutil
import signal
import sqlite3
import struct
import subprocess
import tempfile
import time

import pytest
from conftest import BINARY, Genki, export_text

KILLS = int(os.environ.get("KILLS", 15))
OPERATIONS = ["import", "sync", "redeem", "restore", "migration"]
KILLS_EACH = KILLS // len(OPERATIONS)
WALK = ("DistanceWalkingRunning", "km", 11, "2024-05-01 10:00:00", "2024-05-01 12:00:00")


@pytest.fixture(scope="module")
def base(export, tmp_path_factory):
    """A store with a walk, its coins and a reward, and beside it the files that operations use."""
    folder = tmp_path_factory.mktemp("faults")
    genki = Genki(folder / "store")
    other = Genki(folder / "other")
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


def contents(genki):
    """Every table and row, as SQL."""
    if not genki.database.exists():
        return []
    with contextlib.closing(sqlite3.connect(genki.database)) as database:
        return [line for line in database.iterdump() if line not in ("BEGIN TRANSACTION;", "COMMIT;")]


def trace_log_writes(genki, arguments, trace, *options):
    """Runs the program under strace, which sees only its writes to SQLite's write-ahead log."""
    strace = ["strace", "-f", "-o", trace, "-P", f"{genki.database}-wal", "-e", "trace=pwrite64", *options]
    command = [*strace, BINARY, *map(str, arguments)]
    return subprocess.run(command, env=genki.environment, stdin=subprocess.DEVNULL, capture_output=True).returncode


def most_writes_by_one_thread(trace):
    """strace counts each thread's calls apart. A line of its trace begins with the thread."""
    threads = [line.split()[0] for line in trace.read_text().splitlines() if "pwrite64(" in line]
    return max(collections.Counter(threads).values())


def log_ends_inside_a_transaction(genki):
    """Whether the write-ahead log has bytes after its last commit.

    After its header it has frames, each a header and a page. The second number in a frame's header is zero unless
    the frame commits a transaction.
    """
    log_header_size = 32
    frame_header_size = 24
    log = genki.database.with_name("genki.sqlite-wal").read_bytes()
    _magic, _version, page_size = struct.unpack_from(">III", log)
    frame_size = frame_header_size + page_size
    committed = log_header_size
    for frame in range(log_header_size, len(log) - frame_size + 1, frame_size):
        _page_number, commits = struct.unpack_from(">II", log, frame)
        if commits:
            committed = frame + frame_size
    return len(log) > committed


@pytest.mark.parametrize("operation", OPERATIONS)
def test_a_kill_inside_the_transaction_leaves_the_store_as_it_was(base, genki, operation, tmp_path):
    # A command that only reads makes the store and writes nothing else.
    arguments = ["types"] if operation == "migration" else base.operations[operation]
    trace = tmp_path / "trace"
    fresh(base, genki, operation)
    before = contents(genki)
    assert trace_log_writes(genki, arguments, trace) == 0
    assert contents(genki) != before

    # The log's header and the first frame's header are writes 1 and 2. The last write completes the commit.
    first = 3
    last = most_writes_by_one_thread(trace)
    steps = max(1, KILLS_EACH - 1)
    for write in sorted({first + (last - first) * step // steps for step in range(steps + 1)}):
        fresh(base, genki, operation)
        status = trace_log_writes(genki, arguments, trace, "-e", f"inject=pwrite64:signal=KILL:when={write}")
        place = f"write {write} of {last}"
        assert status == -signal.SIGKILL, f"no kill at {place}"
        assert log_ends_inside_a_transaction(genki), f"the kill at {place} hit no transaction"
        is_unchanged = contents(genki) == before
        assert is_unchanged, f"the kill at {place} left a part behind"
        genki.run("check")


@pytest.mark.parametrize("operation", OPERATIONS)
def test_an_operation_killed_at_any_moment_is_whole_or_absent(base, genki, operation):
    fresh(base, genki, operation)
    before = state(genki)
    fresh(base, genki, operation)
    began = time.monotonic()
    genki.run(*base.operations[operation])
    length = time.monotonic() - began
    after = state(genki)
    chance = random.Random(operation)
    assert after != before
    for _ in range(KILLS_EACH):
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
        store = shutil.copytree(base.folder, f"{place}/store")
        program = shutil.copy(BINARY, place)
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
    "options, ending", [("--format csv", '"'), ("--format jsonl", "{"), ("--since start", '{"type": "steps"}')]
)
def test_a_damaged_file_is_refused_without_the_write_lock(base, genki, tmp_path, options, ending):
    fresh(base, genki, "redeem")
    (tmp_path / "damaged").write_text(genki.run("export", *options.split()) + ending)
    genki.environment["GENKI_PATIENCE"] = "0"
    with contextlib.closing(sqlite3.connect(genki.database)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        message = genki.run("import", tmp_path / "damaged", status=1)
    assert re.search(r"damaged[:,] line \d", message) and "Nothing was changed" in message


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
