"""How fast the questions are answered on five years, and how often their methods are fooled."""

import subprocess

import inputs
from measuring import GENKI, Store, milliseconds, percentile, table
from queries import VISITS_PER_PAGE

# Each command, with the page that gives the same answer.
QUESTIONS = {
    "today": "/",
    "measures": "/health",
    "day": "/day",
    "measure steps": "/health/stepCount?range=year",
    "trend restingHeartRate": "/health/restingHeartRate",
    "trend sleep": "/measure/sleep",
    "trend workoutMinutes": "/measure/workoutMinutes",
    "compare steps sleep --lag 1": "/compare",
    "sleep summary --from 2000": "/sleep?range=all",
    "load": "/load",
    "pressure": "/health/bloodPressure?range=all",
    "year": "/year",
    "report": "/report",
    "related sleep": "/related/sleep",
}


def questions() -> None:
    store = Store("questions")
    store.run("import", inputs.export(inputs.FIVE_YEARS))
    # The first run pays the history's coins.
    store.run("walk")
    floor, *times = milliseconds(*([*store.command, *words.split()] for words in ["--version", *QUESTIONS]))
    rows = []
    with store.serving() as client:
        for (words, page), took in zip(QUESTIONS.items(), times, strict=True):
            visits = [client.milliseconds(page) for _ in range(VISITS_PER_PAGE)]
            cells = [f"{took:.0f} ms", f"{took / floor:.1f}", f"`{page}`", f"{percentile(visits, 0.95):.0f} ms"]
            rows.append([f"`genki {words}`", *cells])
    heads = ["Command", "Time", "× `--version`", "Page", "95th percentile"]
    table(f"Questions, on five years of {len(store.ask('measures'))} measures", heads, rows)


def simulation() -> None:
    subprocess.run([GENKI.with_name("simulate")], check=True)
