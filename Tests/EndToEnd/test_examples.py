"""Every example in the help is run by a shell, in a home folder that has the files it names."""

import datetime as dt
import pathlib
import re
import shutil
import subprocess
import zipfile

import pytest
from conftest import BINARY, Genki

MANUAL = subprocess.check_output([BINARY, "manual"], text=True).replace("\\-", "-")
BLOCKS = re.findall(r"^\.EX\n(.*?)^\.EE", MANUAL, re.M | re.S)
EXAMPLES = [line.removeprefix("\\&") for block in BLOCKS for line in block.splitlines()]
# Other programs that the examples pipe into. `ssh` runs its command here, on another store.
STAND_INS = {"ssh": 'shift; GENKI_DATA="$HOME/server" exec "$@"', "man": "exec cat"}
STEPS = """type,start,end,value,source
steps,2024-05-01 08:00,2024-05-01 09:00,500,Connect
steps,2024-05-01 08:00,2024-05-01 09:00,400,My iPhone
"""


@pytest.fixture(scope="module")
def home(export, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    genki = Genki(home / "store")
    (home / "Sync/health").mkdir(parents=True)
    (home / "steps.csv").write_text(STEPS)
    shutil.copy(export, home / "export.zip")
    genki.run("import", home / "export.zip", home / "steps.csv")
    (home / "walk.gpx").write_text(genki.run("route"))
    with zipfile.ZipFile(home / "strava-archive.zip", "w") as archive:
        archive.write(home / "walk.gpx", "activities/1.gpx")
    genki.run("import", home / "walk.gpx")

    # In this zone it is now evening, so that the examples' times of day are past.
    offset = (20 - dt.datetime.now(dt.UTC).hour + 12) % 24 - 12
    genki.run("config", "timezone", "--", f"{offset:+03}:00")
    genki.run("caffeine", "add", 80)
    genki.run("walk", "goal", "1km")
    genki.run("walk", "reward", "add", "a Switch", 1)
    genki.run("clients", "grant", "Step Report", "--read", "weight")
    genki.run("backup", home / "genki-backup.sqlite")

    (home / "bin").mkdir()
    for name, script in STAND_INS.items():
        (home / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (home / "bin" / name).chmod(0o755)
    return home


def test_the_examples_were_found():
    assert len(EXAMPLES) > 30


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_in_the_help_runs(home, tmp_path, example):
    home = shutil.copytree(home, tmp_path / "home")
    path = f"{home}/bin:{pathlib.Path(BINARY).parent}:/usr/bin:/bin"
    environment = {"HOME": str(home), "PATH": path, "TZ": "UTC", "GENKI_DATA": str(home / "store")}
    command = example.replace("/tmp/", f"{home}/")
    if "0f6c…" in command:
        routed = [workout for workout in Genki(home / "store").json("workouts") if workout["routePoints"]]
        command = command.replace("0f6c…", routed[0]["uuid"])
    if command == "genki demo":
        del environment["GENKI_DATA"]

    runs_until_stopped = re.search(r"\b(serve|watch)\b", command)
    shell = ["bash", "-o", "pipefail", "-c", "exec " + command if runs_until_stopped else command]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(shell, cwd=home, env=environment, text=True, **streams) as process:
        first_line = process.stdout.readline()
        if runs_until_stopped:
            process.terminate()
        rest = process.stdout.read()
    assert process.returncode == 0, first_line + rest
