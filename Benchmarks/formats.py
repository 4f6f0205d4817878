"""Every way in and out, beside the import of Apple's zip of the same data."""

import collections
import json
import pathlib
import shutil
import statistics
import subprocess
import time

import inputs
from measuring import MEGABYTE, Cost, Store, cost, table

ZIP = "Importing Apple's zip"
# The options of `genki export` for each.
FORMATS = {
    "CSV": ["--format", "csv"],
    "JSON Lines": ["--format", "jsonl"],
    "changes": ["--since", "start"],
}
LIBRARIES = inputs.ROOT / "Benchmarks/Libraries"


def one_round(export: pathlib.Path) -> dict[str, Cost]:
    store = Store("formats")
    runs = {ZIP: store.run("import", export)}
    added = json.loads(runs[ZIP].output)["added"]
    file = inputs.WORK / "exported"
    for name, options in FORMATS.items():
        runs[f"Exporting {name}"] = cost(*store.command, "export", *options, "-o", file)
        runs[f"Importing {name}"] = Store("copy").run("import", file)
        assert json.loads(runs[f"Importing {name}"].output)["added"] == added
        file.unlink()
    runs["Exporting Apple's zip"] = cost(*store.command, "export", "-o", file.with_suffix(".zip"))
    runs["`genki check`"] = store.run("check")
    store.run("backup", file)
    runs["`genki restore`"] = Store("copy").run("restore", file)
    runs["Undoing the import"] = store.run("imports", "--undo", "1")
    file.unlink()
    file.with_suffix(".zip").unlink()
    return runs


def compare(title: str, export: pathlib.Path, rounds: int) -> None:
    runs: dict[str, list[Cost]] = collections.defaultdict(list)
    for _ in range(rounds):
        for name, run in one_round(export).items():
            runs[name].append(run)
    seconds = {name: statistics.median(run.seconds for run in costs) for name, costs in runs.items()}
    rows = [
        [name, f"{each:.1f} s", f"{each / seconds[ZIP]:.2f}", f"{max(run.megabytes for run in runs[name]):.0f} MB"]
        for name, each in seconds.items()
    ]
    table(title, ["Work", "Time", "× the first", "Peak memory"], rows)


def five_years() -> None:
    compare("Every way in and out on five years, median of three", inputs.export(inputs.FIVE_YEARS), rounds=3)


def fifty_years() -> None:
    compare("The same on fifty years, once", inputs.export(10 * inputs.FIVE_YEARS), rounds=1)


def for_each_sample() -> None:
    files = {
        "Apple's zip": inputs.export(inputs.FIVE_YEARS),
        "A phone's JSON: steps by the minute": inputs.payload("step_count"),
        "A phone's JSON: heart rate with its range": inputs.payload("heart_rate"),
        "CSV of a known type": inputs.table_of("HKQuantityTypeIdentifierStepCount"),
        "CSV of an unknown type": inputs.table_of("HKQuantityTypeIdentifierOfNextYear"),
    }
    runs: dict[str, list[Cost]] = collections.defaultdict(list)
    for _ in range(3):
        for name, file in files.items():
            runs[name].append(Store("copy").run("import", file))
    medians = {name: sorted(costs)[1] for name, costs in runs.items()}
    each = {name: run.seconds / json.loads(run.output)["added"] * 1e6 for name, run in medians.items()}
    first = next(iter(each.values()))
    rows = [
        [name, f"{each[name]:.1f} µs", f"{each[name] / first:.1f}", f"{run.megabytes:.0f} MB"]
        for name, run in medians.items()
    ]
    table("For each sample, median of three", ["Import", "Time", "× the first", "Peak memory"], rows)


def reading_alone(file: pathlib.Path, ending: bytes) -> float:
    """A file that is damaged at its very end is read through and spooled, and never merged."""
    damaged = inputs.WORK / "damaged"
    shutil.copy(file, damaged)
    with damaged.open("ab") as end:
        end.write(ending)
    began = time.perf_counter()
    done = subprocess.run([*Store("copy").command, "import", damaged], capture_output=True, text=True)
    seconds = time.perf_counter() - began
    assert "Nothing was changed" in done.stderr, done.stderr
    damaged.unlink()
    return seconds


def beside_libraries() -> None:
    for name in ["csv", "yajl"]:
        subprocess.run(["cc", "-O2", LIBRARIES / f"{name}.c", f"-l{name}", "-o", inputs.WORK / name], check=True)
    store = Store("formats")
    store.run("import", inputs.export(inputs.FIVE_YEARS))
    file = inputs.WORK / "exported"
    rows = []
    for name, library, title, ending in [("CSV", "csv", "libcsv", b'"'), ("JSON Lines", "yajl", "yajl", b"{")]:
        cost(*store.command, "export", *FORMATS[name], "-o", file)
        ours = statistics.median(reading_alone(file, ending) for _ in range(3))
        theirs = statistics.median(cost(inputs.WORK / library, file).seconds for _ in range(3))
        size = f"{name}, {file.stat().st_size / MEGABYTE:,.0f} MB"
        rows.append([size, f"{ours:.1f} s", f"{title}: {theirs:.1f} s", f"{theirs / ours:.1f}"])
        file.unlink()
    heads = ["Five years as", "Genki, from text to checked and sorted samples", "A library, only parsing", "× Genki"]
    table("Beside Debian's readers, median of three", heads, rows)
