"""Print the tables of docs/speed.md: run.py [SECTION...]"""

import json
import pathlib
import shutil
import statistics
import subprocess
import sys
import time

import inputs
from measuring import GENKI, Cost, Store, cost, milliseconds, percentile, table

PEERS = inputs.ROOT / ".build/peers/bin"
FLOOR = inputs.ROOT / "Benchmarks/floor.py"
FLOORS = ["Limit: inflating with ISA-L", "Limit: a scan for quotes", "Limit: bare inserts of as many rows into SQLite"]
DAY = "2021-02-01"
EXPAT = "import sys, zipfile, pyexpat; z = zipfile.ZipFile(sys.argv[1]); pyexpat.ParserCreate().ParseFile(z.open(z.namelist()[0]))"
PARSER = f"""import sys
from apple_health_parser.utils.parser import Parser
parser = Parser(sys.argv[1], sys.argv[2], overwrite=True)
steps = parser.get_flag_records(flag="HKQuantityTypeIdentifierStepCount").records
print(steps[steps.start_date.astype(str).str.startswith("{DAY}")].value.sum())"""


def sql(database: pathlib.Path, query: str) -> str:
    return subprocess.check_output(["sqlite3", "-readonly", database, query], text=True)


def five_years() -> Store:
    store = Store("five", fresh=False)
    if not store.file.exists():
        store.run("import", inputs.export(1825))
    return store


def peers() -> None:
    export, store, database = inputs.export(90), Store("ninety"), inputs.WORK / "peer-90.db"
    database.unlink(missing_ok=True)
    ours = store.run("import", export)
    theirs = cost(PEERS / "healthkit-to-sqlite", "--silent", export, database)
    parser = cost(PEERS / "python", "-c", PARSER, export, inputs.WORK / "unpacked")
    counted = store.ask("stats", "steps", "--from", DAY, "--to", DAY)["intervals"][0]["sum"]
    summed = float(sql(database, f"SELECT sum(value) FROM rStepCount WHERE startDate LIKE '{DAY}%'"))

    def row(name: str, run: Cost, file: pathlib.Path | None = None, steps: float | None = None) -> list[str]:
        size = f"{file.stat().st_size / 1e6:.0f} MB" if file else "–"
        return [
            name,
            f"{run.seconds:.2f} s",
            f"{run.seconds / ours.seconds:.1f}",
            f"{run.megabytes:.0f} MB",
            size,
            f"{steps:,.0f}" if steps else "–",
        ]

    rows = [row("Genki", ours, store.file, counted), row("`healthkit-to-sqlite`", theirs, database, summed)]
    rows += [row("`apple-health-parser`", parser, steps=float(parser.output.split()[-1]))]
    rows += [
        row("expat, storing nothing", cost(sys.executable, "-c", EXPAT, export)),
        row("`unzip -tq`", cost("unzip", "-tq", export)),
    ]
    table("Beside other readers, on 90 days", f"Reader, Time, × Genki, Peak memory, On disk, Steps on {DAY}", rows)


def importing() -> None:
    export, longer = inputs.export(1825), inputs.export(1855)
    runs: dict[str, list[Cost]] = {
        "`unzip -tq`": [],
        "First import": [],
        "The same export again": [],
        "With one more month": [],
    }
    floors = []
    for _ in range(3):
        store = Store("five")
        each = [cost("unzip", "-tq", export), store.run("import", export)]
        routes = int(sql(store.file, "SELECT total(length(route)) + total(length(json)) FROM detail").split(".")[0])
        added = json.loads(each[1].output)["added"]
        size = (store.file.stat().st_size - routes) / added
        floors.append(json.loads(cost(PEERS / "python", FLOOR, export, store.file, str(added)).output))
        for name, run in zip(runs, [*each, store.run("import", export), store.run("import", longer)], strict=True):
            runs[name].append(run)
    times = {name: statistics.median(run.seconds for run in each) for name, each in runs.items()}
    rows = [
        [
            name,
            f"{times[name]:.2f} s",
            f"{times[name] / times['`unzip -tq`']:.2f}",
            f"{max(run.megabytes for run in runs[name]):.0f} MB",
        ]
        for name in runs
    ]
    for name, each_time in zip(FLOORS, zip(*floors, strict=True), strict=True):
        took = statistics.median(each_time)
        rows.append([name, f"{took:.2f} s", f"{took / times['`unzip -tq`']:.2f}", "–"])
    table("Five years, median of three", "Work, Time, × `unzip -tq`, Peak memory", rows)
    print(f"\nThe store has {size:.0f} bytes a sample, routes and heartbeat lists apart.")


def questions() -> None:
    store, export = five_years(), inputs.export(1825)
    peer = inputs.kept("peer-1825.db", lambda path: cost(PEERS / "healthkit-to-sqlite", "--silent", export, path))
    rows = []
    for name, figure in [("StepCount", "sum"), ("HeartRate", "avg"), ("ActiveEnergyBurned", "sum")]:
        query = f"SELECT substr(startDate, 1, 10), {figure}(value) FROM r{name} GROUP BY 1"
        ours, theirs = milliseconds([*store.command, "stats", name, "--json"], ["sqlite3", peer, query])
        rows.append([name, f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{theirs / ours:.1f}"])
    table("Every day of five years", "Type, `genki stats --json`, `GROUP BY` on the peer's database, × Genki", rows)
    store.run("walk")
    names = ["--version", "caffeine --status", "walk"]
    commands = dict(zip(names, milliseconds(*([*store.command, *words.split()] for words in names)), strict=True))
    table(
        "Short commands on five years",
        "Command, Time, × `--version`",
        [
            [f"`genki {words}`", f"{took:.0f} ms", f"{took / commands['--version']:.1f}"]
            for words, took in commands.items()
        ],
    )


def live() -> None:
    store, delays, saves = five_years(), [], []
    with subprocess.Popen(
        [*store.command, "watch", "steps", "--from", DAY, "--to", DAY], stdout=subprocess.PIPE
    ) as watcher:
        assert watcher.stdout
        watcher.stdout.readline()
        for _ in range(30):
            began = time.perf_counter()
            with subprocess.Popen(
                [*store.command, "add", "steps", "100", "--at", f"{DAY}T03:00"], stdout=subprocess.DEVNULL
            ):
                watcher.stdout.readline()
                delays.append((time.perf_counter() - began) * 1000)
        watcher.terminate()
    with store.serving() as full, Store("empty").serving() as empty:
        for minute in range(200):
            body = json.dumps(
                {"type": "steps", "value": 5, "start": inputs.stamp(minute * 60), "end": inputs.stamp(minute * 60 + 30)}
            ).encode()
            saves.append([client.milliseconds("/api/v1/samples", body) for client in (full, empty)])
    in_full, in_empty = map(statistics.median, zip(*saves, strict=True))
    rows = [["From starting `genki add` to the new total in `genki watch`, slowest of 30", f"{max(delays):.0f} ms"]]
    rows += [["Saving a sample over HTTP, median", f"{in_full:.1f} ms, {in_full / in_empty:.1f} × an empty store's"]]
    table("Live, on five years", "Work, Time", rows)


def pages() -> None:
    store = five_years()
    paths = [
        "/",
        "/walk",
        "/walk/routes",
        "/caffeine",
        "/health",
        "/sleep?range=all",
        "/rings",
        "/workouts",
        "/settings",
        "/phone",
    ]
    paths += [
        "/workouts/" + store.ask("workouts")[-1]["uuid"],
        "/health/heartRate?range=all",
        "/health/activeEnergyBurned?range=day",
        "/health/sleepAnalysis?range=all",
    ]
    with store.serving() as client:
        idle = {path: percentile([client.milliseconds(path) for _ in range(40)], 0.95) for path in paths}
        busy: dict[str, list[float]] = {path: [] for path in paths}
        with subprocess.Popen(
            [*store.command, "import", inputs.shapes()["Shuffled"]], stdout=subprocess.DEVNULL
        ) as importer:
            while importer.poll() is None:
                for path in paths:
                    busy[path].append(client.milliseconds(path))
    shutil.rmtree(store.folder)
    rows = [
        [f"`{path if len(path) < 45 else '/workouts/UUID'}`", f"{idle[path]:.0f} ms", f"{max(busy[path]):.0f} ms"]
        for path in paths
    ]
    table("Pages, on five years", "Page, 95th percentile, Slowest during an import", rows)


def scale() -> None:
    def compare(title: str, files: dict[str, pathlib.Path]) -> None:
        rounds = [[Store("scale").run("import", file) for file in files.values()] for _ in range(3)]
        medians = [sorted(runs)[1] for runs in zip(*rounds, strict=True)]
        rows = [
            [name, f"{run.seconds:.1f} s", f"{run.seconds / medians[0].seconds:.1f}", f"{run.megabytes:.0f} MB"]
            for name, run in zip(files, medians, strict=True)
        ]
        table(f"{title}, median of three", "Import, Time, × the first, Peak memory", rows)

    compare("A million records in awkward shapes", inputs.shapes())
    compare("Ten times the size", {"Five years": inputs.export(1825), "Fifty years": inputs.export(18250)})


def payload() -> None:
    body = inputs.payload().read_bytes()
    with Store("scale").serving() as client:
        took = client.milliseconds("/api/v1/import", body) / 1000
        print(
            f"\nA phone's payload of {len(body) / 1e6:.0f} MB is taken over HTTP in {took:.0f} s, with {client.peak_megabytes():.0f} MB of memory."
        )


if __name__ == "__main__":
    assert GENKI.exists(), "run `make bench`"
    for section in [peers, importing, questions, live, pages, scale, payload]:
        if section.__name__ in (sys.argv[1:] or [section.__name__]):
            section()
