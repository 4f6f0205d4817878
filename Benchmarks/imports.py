"""How fast files come in, beside other readers and the machine's own limits."""

import collections
import json
import pathlib
import statistics
import sys

import inputs
from measuring import MEGABYTE, PEERS, Cost, Store, cost, sql, table

ROUNDS = 3
UNZIP = "`unzip -tq`"
FLOOR = inputs.ROOT / "Benchmarks/floor.py"
# In the order that floor.py prints them.
FLOORS = [
    "Limit: inflating with ISA-L",
    "Limit: a scan for quotes",
    "Limit: bare inserts of as many rows into SQLite",
]
EXPAT = """import sys, zipfile, pyexpat
archive = zipfile.ZipFile(sys.argv[1])
pyexpat.ParserCreate().ParseFile(archive.open(archive.namelist()[0]))"""
PARSER = f"""import sys
from apple_health_parser.utils.parser import Parser
parser = Parser(sys.argv[1], sys.argv[2], overwrite=True)
steps = parser.get_flag_records(flag="HKQuantityTypeIdentifierStepCount").records
print(steps[steps.start_date.astype(str).str.startswith("{inputs.DAY}")].value.sum())"""


# This one needs Python 3.12, and so has an environment of its own.
MCP_SERVER = inputs.ROOT / ".build/peers-3.12/bin"
MCP_STEPS = f"""import sys, duckdb
store = duckdb.connect(sys.argv[1])
store.execute("SET TimeZone = 'Asia/Tokyo'")
print(store.execute(\"\"\"SELECT sum(value) FROM records
    WHERE record_type = 'HKQuantityTypeIdentifierStepCount' AND start_date::DATE = '{inputs.DAY}'\"\"\").fetchone()[0])"""


def beside_peers() -> None:
    export = inputs.export(90)
    store = Store("ninety")
    ours = store.run("import", export)
    our_steps = store.ask("stats", "steps", "--from", inputs.DAY, "--to", inputs.DAY)["intervals"][0]["sum"]

    database = inputs.WORK / "peer-90.db"
    database.unlink(missing_ok=True)
    to_sqlite = cost(PEERS / "healthkit-to-sqlite", "--silent", export, database)
    to_sqlite_steps = float(sql(database, f"SELECT sum(value) FROM rStepCount WHERE startDate LIKE '{inputs.DAY}%'"))

    parser = cost(PEERS / "python", "-c", PARSER, export, inputs.WORK / "unpacked")
    parser_steps = float(parser.output.split()[-1])

    def row(name: str, run: Cost, file: pathlib.Path | None = None, steps: float | None = None) -> list[str]:
        return [
            name,
            f"{run.seconds:.2f} s",
            f"{run.seconds / ours.seconds:.1f}",
            f"{run.megabytes:.0f} MB",
            f"{file.stat().st_size / MEGABYTE:.0f} MB" if file else "–",
            f"{steps:,.0f}" if steps else "–",
        ]

    rows = [
        row("Genki", ours, store.file, our_steps),
        row("`healthkit-to-sqlite`", to_sqlite, database, to_sqlite_steps),
        row("`apple-health-parser`", parser, steps=parser_steps),
        row("expat, storing nothing", cost(sys.executable, "-c", EXPAT, export)),
        row(UNZIP, cost("unzip", "-tq", export)),
    ]
    if MCP_SERVER.exists():
        duck = inputs.WORK / "peer-90.duckdb"
        duck.unlink(missing_ok=True)
        to_duck = cost(MCP_SERVER / "apple-health-mcp-server", "--db", duck, "import", export)
        duck_steps = float(cost(MCP_SERVER / "python", "-c", MCP_STEPS, duck).output)
        rows.insert(2, row("`apple-health-mcp-server`", to_duck, duck, duck_steps))
    else:
        print("`apple-health-mcp-server` is left out. Give `make bench` a PYTHON312.", file=sys.stderr)
    heads = ["Reader", "Time", "× Genki", "Peak memory", "On disk", f"Steps on {inputs.DAY}"]
    table("Beside other readers, on 90 days", heads, rows)


def five_years() -> None:
    export = inputs.export(inputs.FIVE_YEARS)
    with_another_month = inputs.export(inputs.FIVE_YEARS + 30)
    runs: dict[str, list[Cost]] = collections.defaultdict(list)
    floors: dict[str, list[float]] = collections.defaultdict(list)
    for _ in range(ROUNDS):
        store = Store("five")
        runs[UNZIP].append(cost("unzip", "-tq", export))
        first = store.run("import", export)
        runs["First import"].append(first)
        added = json.loads(first.output)["added"]
        bytes_per_sample = size_without_details(store) / added
        floor = cost(PEERS / "python", FLOOR, export, store.file, str(added))
        for name, seconds in zip(FLOORS, json.loads(floor.output), strict=True):
            floors[name].append(seconds)
        runs["The same export again"].append(store.run("import", export))
        runs["With one more month"].append(store.run("import", with_another_month))

    unzip_seconds = statistics.median(run.seconds for run in runs[UNZIP])

    def row(name: str, times: list[float], memory: str) -> list[str]:
        seconds = statistics.median(times)
        return [name, f"{seconds:.2f} s", f"{seconds / unzip_seconds:.2f}", memory]

    rows = []
    for name, costs in runs.items():
        peak = max(run.megabytes for run in costs)
        rows.append(row(name, [run.seconds for run in costs], f"{peak:.0f} MB"))
    for name, times in floors.items():
        rows.append(row(name, times, "–"))
    table("Five years, median of three", ["Work", "Time", f"× {UNZIP}", "Peak memory"], rows)
    print(f"\nThe store has {bytes_per_sample:.0f} bytes a sample, routes and heartbeat lists apart.")


def size_without_details(store: Store) -> float:
    details = float(sql(store.file, "SELECT total(length(json)) FROM detail"))
    routes = float(sql(store.file, "SELECT total(length(bytes)) FROM attachment"))
    return store.file.stat().st_size - details - routes


def awkward_shapes() -> None:
    compare("A million records in awkward shapes", inputs.shapes())


def ten_times_the_size() -> None:
    files = {"Five years": inputs.export(inputs.FIVE_YEARS), "Fifty years": inputs.export(10 * inputs.FIVE_YEARS)}
    compare("Ten times the size", files)


def compare(title: str, files: dict[str, pathlib.Path]) -> None:
    runs: dict[str, list[Cost]] = collections.defaultdict(list)
    for _ in range(ROUNDS):
        for name, file in files.items():
            runs[name].append(Store("scale").run("import", file))
    medians = {name: sorted(costs)[ROUNDS // 2] for name, costs in runs.items()}
    first = next(iter(medians.values()))
    rows = [
        [name, f"{run.seconds:.1f} s", f"{run.seconds / first.seconds:.1f}", f"{run.megabytes:.0f} MB"]
        for name, run in medians.items()
    ]
    table(f"{title}, median of three", ["Import", "Time", "× the first", "Peak memory"], rows)


def phone_payload() -> None:
    body = inputs.payload("step_count", "heart_rate").read_bytes()
    with Store("scale").serving() as client:
        seconds = client.milliseconds("/api/v1/import", body) / 1000
        memory = client.peak_megabytes()
    size = len(body) / MEGABYTE
    print(
        f"\nA phone's payload of {size:.0f} MB is taken over HTTP in {seconds:.0f} s, with {memory:.0f} MB of memory."
    )
