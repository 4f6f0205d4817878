"""How fast a store of five years answers."""

import json
import pathlib
import statistics
import subprocess
import time

import inputs
from measuring import PEERS, Store, cost, milliseconds, percentile, table

PAGES = [
    "/",
    "/walk",
    "/walk/map",
    "/walk/routes",
    "/caffeine",
    "/health",
    "/sleep?range=all",
    "/rings",
    "/workouts",
    "/workouts?search=tokyo&sort=fastest",
    "/settings",
    "/phone",
    "/workouts/UUID",
    "/health/heartRate?range=all",
    "/health/activeEnergyBurned?range=day",
    "/health/sleepAnalysis?range=all",
]
WATCHED_ADDS = 30
HTTP_SAVES = 200
VISITS_PER_PAGE = 40


def filled_store() -> Store:
    store = Store("five", fresh=False)
    if not store.file.exists():
        store.run("import", inputs.export(inputs.FIVE_YEARS))
    return store


def peer_database() -> pathlib.Path:
    export = inputs.export(inputs.FIVE_YEARS)
    return inputs.kept("peer-1825.db", lambda path: cost(PEERS / "healthkit-to-sqlite", "--silent", export, path))


def daily_figures() -> None:
    store = filled_store()
    peer = peer_database()
    rows = []
    for name, figure in [("StepCount", "sum"), ("HeartRate", "avg"), ("ActiveEnergyBurned", "sum")]:
        query = f"SELECT substr(startDate, 1, 10), {figure}(value) FROM r{name} GROUP BY 1"
        ours, theirs = milliseconds([*store.command, "stats", name, "--json"], ["sqlite3", peer, query])
        rows.append([name, f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{theirs / ours:.1f}"])
    heads = ["Type", "`genki stats --json`", "`GROUP BY` on the peer's database", "× Genki"]
    table("Every day of five years", heads, rows)


def short_commands() -> None:
    store = filled_store()
    # The first run pays the history's coins.
    store.run("walk")
    commands = ["--version", "caffeine --status", "walk"]
    times = milliseconds(*([*store.command, *words.split()] for words in commands))
    rows = [
        [f"`genki {words}`", f"{took:.0f} ms", f"{took / times[0]:.1f}"]
        for words, took in zip(commands, times, strict=True)
    ]
    table("Short commands on five years", ["Command", "Time", "× `--version`"], rows)


def live_updates() -> None:
    store = filled_store()
    slowest = max(delays_of_watching(store))
    in_full = []
    in_empty = []
    with store.serving() as full, Store("empty").serving() as empty:
        for minute in range(HTTP_SAVES):
            start = minute * 60
            sample = {"type": "steps", "value": 5, "start": inputs.stamp(start), "end": inputs.stamp(start + 30)}
            body = json.dumps(sample).encode()
            in_full.append(full.milliseconds("/api/v1/samples", body))
            in_empty.append(empty.milliseconds("/api/v1/samples", body))
    saving = statistics.median(in_full)
    ratio = saving / statistics.median(in_empty)
    rows = [
        [
            f"From starting `genki add` to the new total in `genki watch`, slowest of {WATCHED_ADDS}",
            f"{slowest:.0f} ms",
        ],
        ["Saving a sample over HTTP, median", f"{saving:.1f} ms, {ratio:.1f} × an empty store's"],
    ]
    table("Live, on five years", ["Work", "Time"], rows)


def delays_of_watching(store: Store) -> list[float]:
    """The milliseconds from starting to add a sample until another process prints the new total."""
    watch = [*store.command, "watch", "steps", "--from", inputs.DAY, "--to", inputs.DAY]
    add = [*store.command, "add", "steps", "100", "--at", f"{inputs.DAY}T03:00"]
    delays = []
    with subprocess.Popen(watch, stdout=subprocess.PIPE) as watcher:
        assert watcher.stdout
        watcher.stdout.readline()
        for _ in range(WATCHED_ADDS):
            began = time.perf_counter()
            with subprocess.Popen(add, stdout=subprocess.DEVNULL):
                watcher.stdout.readline()
                delays.append((time.perf_counter() - began) * 1000)
        watcher.terminate()
    return delays


def pages() -> None:
    store = Store("routes")
    store.run("import", inputs.export(inputs.FIVE_YEARS))
    store.run("import", inputs.routes())
    # The first run pays the history's coins.
    store.run("walk")
    workouts = [workout for workout in store.ask("workouts") if workout["routePoints"]]
    paths = {page: page.replace("UUID", workouts[-1]["uuid"]) for page in PAGES}
    idle: dict[str, list[float]] = {}
    busy: dict[str, list[float]] = {page: [] for page in PAGES}
    with store.serving() as client:
        first_visit = client.milliseconds("/walk")
        sizes = {page: len(client.answer(path)) for page, path in paths.items()}
        for page, path in paths.items():
            idle[page] = [client.milliseconds(path) for _ in range(VISITS_PER_PAGE)]
        importing = [*store.command, "import", inputs.shapes()["Shuffled"]]
        with subprocess.Popen(importing, stdout=subprocess.DEVNULL) as importer:
            while importer.poll() is None:
                for page, path in paths.items():
                    busy[page].append(client.milliseconds(path))
    rows = [
        [
            f"`{page}`",
            f"{percentile(idle[page], 0.95):.0f} ms",
            f"{max(busy[page]):.0f} ms",
            f"{sizes[page] / 1000:.0f} kB",
        ]
        for page in PAGES
    ]
    heads = ["Page", "95th percentile", "Slowest during an import", "Size"]
    table(f"Pages, on five years with {len(workouts):,} routes", heads, rows)
    print(f"\nThe first visit to `/walk`, which reads every route's outline: {first_visit:.0f} ms")
