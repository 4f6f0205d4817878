"""No stored value traps a command, and no control code in a name reaches a terminal."""

import json
import os
import pty
import random
import re
import subprocess
import tty

import pytest
from conftest import ROOT, Genki

# An escape sequence that sets the title, the one-character form of ESC [, DEL and a carriage return.
NAME = "a\x1b]0;title\x07\x9b2J\x7f\rz"
CONTROL_CODE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
STYLE = re.compile(r"\x1b\[\d+m")

VALUES = [0, 1, -1, 70, 5e-324, 1e19, -1e19, 1e100, -1e100]
# Only a sample's own value has a limit.
FIGURES = [*VALUES, 1e308, -1e308]
MOMENTS = ["0001-01-01T00:00:00+18:00", "2024-05-01T01:00:30Z", "9999-12-31T23:59:59-18:00"]
# A factor of 1e243 with no dimension. With it, a value that is allowed becomes infinite.
VAST_FACTOR = "Ts^9/fs^9"
STAGES = ["inBed", "asleepUnspecified", "awake", "asleepCore", "asleepDeep", "asleepREM"]

QUANTITIES = {"steps": "count", "distance": "km", "dietaryCaffeine": "mg", "height": "cm"}
TIMES = [
    ("0001-01-03T00:00:00Z", "0001-01-03T00:00:00Z"),
    ("2024-04-30T00:00:00Z", "2024-05-01T00:00:00Z"),
    ("2024-05-01T01:00:00Z", "2024-05-01T02:00:00Z"),
    ("9999-11-01T00:00:00Z", "9999-12-01T00:00:00Z"),
]

LISTS = [
    *["types", "sources", "workouts --raw", "sleep", "sleep --from 0001-01-01", "rings", "imports"],
    *["samples heartRate", "samples sleep", "samples workout", "stats steps --by all --raw"],
    *["stats distance --by-source", "stats height --by hour", "walk achievements", "walk history"],
    *["walk reward", "caffeine log --at 2024-05-02", "caffeine drinks --at 2024-05-01T03:00"],
]
SCREENS = [
    *["", "config", "walk --on 2024-05-01", "walk", "walk goal", "walk menu", "caffeine sleep"],
    *["caffeine --at 2024-05-01T03:00", "caffeine --waybar --at 2024-05-01T03:00"],
    *["route --format splits", "route --geojson"],
]
FILES = ["route --gpx", "export --since start", *(f"export --format {kind}" for kind in ["csv", "jsonl", "xml"])]
READING_COMMANDS = [
    *(f"{command} {flag}" for command in LISTS for flag in ["", "--json", "--csv"]),
    *(f"{command} {flag}" for command in SCREENS for flag in ["", "--json"]),
    *FILES,
]


def import_records(genki, records):
    path = genki.folder.with_suffix(".jsonl")
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    genki.run("import", path)


@pytest.fixture(scope="module")
def plain_changes(tmp_path_factory):
    """The changes of a store with ordinary values. Only Genki can give samples their UUIDs."""
    genki = Genki(tmp_path_factory.mktemp("plain") / "store")
    genki.run("import", ROOT / "Tests/Fuzz/Seeds/store/changes")
    kinds = [{"type": name, "unit": unit, "value": 1} for name, unit in QUANTITIES.items()]
    kinds.append({"type": "sleep", "value": 1})
    import_records(genki, [{**kind, "start": start, "end": end} for kind in kinds for start, end in TIMES])
    return [json.loads(line) for line in genki.run("export", "--since", "start").splitlines()]


def made_odd(record, choose):
    """A record of a changes file, with odd values wherever a store takes them."""
    if record.get("fact") == "ring":
        rings = {key: choose(FIGURES) for key in json.loads(record["text"])}
        return {**record, "text": json.dumps({**rings, "date": record["key"]})}
    if record.get("fact") == "characteristic":
        return {**record, "key": NAME, "text": NAME, "dated": choose(FIGURES)}
    if "type" not in record:
        return record

    odd = {**record, "source": NAME, "metadata": {"HKFoodType": NAME, NAME: choose(FIGURES)}}
    if "workout" in record:
        totals = {key: choose(FIGURES) for key in ["duration", "distance", "energy"]}
        events = [{"kind": "pause", "date": choose(MOMENTS), "duration": choose(FIGURES)}]
        odd["workout"] = {**record["workout"], **totals, "activity": NAME, "events": events}
    elif record["unit"]:
        odd["value"] = choose(VALUES)
        odd["unit"] = choose([record["unit"], f"({record['unit']})*{VAST_FACTOR}"])
    elif "category" in record:
        odd["category"] = choose([record["category"], NAME, str(2**62)])
        odd["summary"] = choose([False, True])
        odd["figures"] = {stage: choose(FIGURES) for stage in STAGES}
    return odd


def fill_oddly(genki, plain_changes, seed):
    choose = random.Random(seed).choice
    import_records(genki, [made_odd(record, choose) for record in plain_changes])


class Terminal:
    """A command whose output and remarks go to a terminal."""

    def __init__(self, genki, *arguments):
        self.screen, device = pty.openpty()
        # Otherwise the terminal itself would add carriage returns.
        tty.setraw(device)
        self.process = genki.start(*arguments, stdout=device, stderr=device)
        os.close(device)

    def read(self, until=None):
        shown = b""
        while until is None or until.encode() not in shown:
            try:
                shown += os.read(self.screen, 65536)
            except OSError:
                # The command has ended.
                break
        return shown.decode()

    def close(self):
        os.close(self.screen)
        return self.process.wait(timeout=60)


def on_terminal(genki, *arguments):
    terminal = Terminal(genki, *arguments)
    shown = terminal.read()
    assert terminal.close() == 0, (arguments, shown)
    return shown


@pytest.mark.parametrize("seed", range(int(os.environ.get("GENKI_ODD_STORES", 3))))
def test_every_reading_command_shows_odd_values_without_control_codes(genki, plain_changes, seed):
    fill_oddly(genki, plain_changes, seed)
    for command in READING_COMMANDS:
        shown = on_terminal(genki, *command.split())
        assert not CONTROL_CODE.search(STYLE.sub("", shown)), command


@pytest.fixture
def named(genki):
    """A store with one sample, whose source has control codes in its name."""
    import_records(genki, [{"type": "steps", "start": "2024-05-01T08:00:00Z", "value": 1, "source": NAME}])
    return genki


def test_json_on_a_terminal_means_the_same(named):
    assert json.loads(on_terminal(named, "sources", "--json"))[0]["name"] == NAME


def test_a_terminal_that_is_named_as_the_output_gets_no_control_codes(named):
    shown = on_terminal(named, "export", "--output", "/dev/stdout")
    assert "title" in shown
    assert not CONTROL_CODE.search(shown)


def test_pipes_and_files_keep_names_as_they_are(named, tmp_path):
    for arguments in [["sources", "--csv"], ["samples", "steps", "--csv"], ["export"]]:
        process = named.start(*arguments, stderr=subprocess.DEVNULL)
        assert NAME.encode() in process.stdout.buffer.read()
        assert process.wait(timeout=60) == 0
    on_terminal(named, "export", "--output", tmp_path / "steps.csv")
    assert NAME.encode() in (tmp_path / "steps.csv").read_bytes()


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_watching_shows_no_control_codes(named, flags):
    terminal = Terminal(named, "watch", *flags)
    try:
        terminal.read(until="Ctrl-C stops.")
        import_records(named, [{"type": "sleep", "start": "2024-05-02T08:00:00Z", "value": NAME}])
        shown = terminal.read(until="2J")
    finally:
        terminal.process.terminate()
        terminal.close()
    assert "title" in shown
    assert not CONTROL_CODE.search(shown)
