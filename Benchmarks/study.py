"""A thousand people's days as Parquet and as weekly means, by both recipes in Examples/Study."""

import contextlib
import csv
import io
import math
import pathlib
import random
import shutil

import inputs
from measuring import MEGABYTE, PEERS, Store, cost, table

PEOPLE = 1000
DAYS = 90
RECIPES = inputs.ROOT / "Examples/Study"
DUCKDB = "import duckdb, sys; duckdb.execute(open(sys.argv[1]).read())"


def write_cohort(folder: pathlib.Path) -> int:
    """Each person has one real export's days, with values of their own and a tenth missing."""
    store = Store("study")
    store.run("import", inputs.export(DAYS))
    header, *days = csv.reader(io.StringIO(cost(*store.command, "export", "--daily").output))
    folder.mkdir(parents=True)
    count = 0
    for number in range(PEOPLE):
        rng = random.Random(number)
        rows = [
            [f"P{number}", date, measure, round(float(value) * rng.uniform(0.5, 1.5), 3), unit]
            for _, date, measure, value, unit in days
            if rng.random() > 0.1
        ]
        with (folder / f"P{number}.csv").open("w") as file:
            csv.writer(file).writerows([header, *rows])
        count += len(rows)
    return count


def weekly_means(file: pathlib.Path) -> dict[tuple[str, ...], float]:
    _, *rows = csv.reader(file.read_text().splitlines())
    return {tuple(row[:-1]): float(row[-1]) for row in rows}


def cohort() -> None:
    folder = inputs.WORK / "study"
    shutil.rmtree(folder, ignore_errors=True)
    count = write_cohort(folder / "days")
    with contextlib.chdir(folder):
        duck = cost(PEERS / "python", "-c", DUCKDB, RECIPES / "duckdb.sql")
        spark = cost(PEERS / "python", RECIPES / "spark.py", folder)

    first = weekly_means(folder / "weeks.csv")
    second = weekly_means(next((folder / "spark-weeks").glob("*.csv")))
    assert first and first.keys() == second.keys()
    assert all(math.isclose(first[key], second[key], abs_tol=1e-9) for key in first)

    sizes = [[folder / "days.parquet"], list((folder / "spark-days.parquet").glob("*.parquet"))]
    rows = [
        [name, f"{run.seconds:.1f} s", f"{sum(file.stat().st_size for file in files) / MEGABYTE:.0f} MB"]
        for name, run, files in zip(["DuckDB", "Spark"], [duck, spark], sizes, strict=True)
    ]
    table(f"A study of {PEOPLE:,} people, {count:,} rows", ["Recipe", "Time", "Parquet"], rows)
    print(f"\nTheir {len(first):,} weekly means agree.")
