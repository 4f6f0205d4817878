"""The files that the benchmarks read. Each is made once and kept."""

import json
import math
import pathlib
import random
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterable

ROOT = pathlib.Path(__file__).resolve().parent.parent
WORK = ROOT / ".build" / "bench"
MILLION = 1_000_000
# Every input begins on 2021-01-01.
NEW_YEAR = 1_609_459_200
DAY = "2021-02-01"
FIVE_YEARS = 1825
ROUTES = 5000
METERS_PER_DEGREE = 111_195
SECONDS_PER_YEAR = 365 * 24 * 60 * 60


def kept(name: str, make: Callable[[pathlib.Path], object]) -> pathlib.Path:
    path = WORK / name
    if not path.exists():
        print(f"Making {name}", file=sys.stderr)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        make(draft)
        draft.rename(path)
    return path


def export(days: int) -> pathlib.Path:
    command = [sys.executable, str(ROOT / "Tools/make-export"), "--days", str(days)]
    return kept(f"{days}/export.zip", lambda path: subprocess.run([*command, str(path)], check=True))


def shapes() -> dict[str, pathlib.Path]:
    """A million step records, as (start, length, source), plainly and in awkward shapes."""
    seconds = range(0, MILLION * 30, 30)
    plans: dict[str, Callable[[], Iterable[tuple[int, int, int]]]] = {
        "In order": lambda: ((start, 20, 0) for start in seconds),
        "Reversed": lambda: ((start, 20, 0) for start in reversed(seconds)),
        "Shuffled": lambda: ((start, 20, 0) for start in random.Random(1).sample(seconds, MILLION)),
        "200 sources, overlapping": lambda: ((start, 300, start // 30 % 200) for start in seconds),
        "A year-long sample over them": lambda: [(0, SECONDS_PER_YEAR, 1), *((start, 20, 0) for start in seconds)],
        "All at one instant": lambda: ((0, 0, 0) for _ in seconds),
    }

    def write(path: pathlib.Path, plan: Iterable[tuple[int, int, int]]) -> None:
        with path.open("w") as file:
            file.write("<HealthData>\n")
            for start, length, source in plan:
                file.write(
                    f'<Record type="HKQuantityTypeIdentifierStepCount" sourceName="Watch {source}" unit="count" '
                    f'value="{start % 97}" startDate="{stamp(start)}" endDate="{stamp(start + length)}"/>\n'
                )
            file.write("</HealthData>\n")

    def file(index: int, name: str) -> pathlib.Path:
        return kept(f"shape-{index}.xml", lambda path: write(path, plans[name]()))

    return {name: file(index, name) for index, name in enumerate(plans)}


def table_of(identifier: str) -> pathlib.Path:
    def make(path: pathlib.Path) -> None:
        rows = (f"{identifier},{stamp(minute * 60)},{minute % 97},count,Watch\n" for minute in range(MILLION))
        path.write_text("type,start,value,unit,source\n" + "".join(rows))

    return kept(f"{identifier}.csv", make)


def payload(*names: str) -> pathlib.Path:
    """About 100 MB from Health Auto Export for each metric: `step_count` and `heart_rate`, by the minute."""

    def make(path: pathlib.Path) -> None:
        dates = [stamp(minute * 60) for minute in range(1_080_000)]
        rng = random.Random(1)
        steps = [{"date": date, "qty": rng.uniform(1, 120), "source": "My Apple Watch|My iPhone"} for date in dates]
        rates = [{"date": date, **made_up_pulse(rng), "source": "My Apple Watch"} for date in dates]
        metrics = [
            {"name": "step_count", "units": "count", "data": steps},
            {"name": "heart_rate", "units": "count/min", "data": rates},
        ]
        path.write_text(json.dumps({"data": {"metrics": [each for each in metrics if each["name"] in names]}}))

    return kept(f"{'-'.join(names)}.json", make)


def made_up_pulse(rng: random.Random) -> dict[str, float]:
    lowest = round(rng.triangular(45, 150, 65))
    highest = lowest + round(rng.expovariate(0.2))
    return {"Min": lowest, "Avg": (lowest + highest) / 2, "Max": highest}


def routes() -> pathlib.Path:
    """A zip of GPX files over five years. No two are of one route, which is the most work for a map."""

    def make(path: pathlib.Path) -> None:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for number in range(ROUTES):
                archive.writestr(f"{number}.gpx", made_up_route(number))

    return kept("routes.zip", make)


def made_up_route(number: int) -> str:
    """Nine in ten start around Tokyo, and the rest on trips. There is a point every ten seconds."""
    rng = random.Random(number)
    home = (35.68, 139.70)
    north, east = rng.choice([(35.01, 135.77), (48.86, 2.35), (-33.87, 151.21)]) if number % 10 == 0 else home
    north += rng.gauss(0, 0.03)
    east += rng.gauss(0, 0.03)
    is_run = number % 5 == 1
    meters_per_point = 10 * rng.uniform(2.5, 3.3) if is_run else 10 * rng.uniform(1.2, 1.6)
    day, turn = divmod(number * FIVE_YEARS, ROUTES)
    start = NEW_YEAR + day * 86_400 + turn * 6 + rng.randrange(60)
    heading = rng.uniform(0, 2 * math.pi)
    points = []
    for index in range(int(rng.uniform(2000, 11_000) / meters_per_point)):
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(start + index * 10))
        points.append(f'<trkpt lat="{north:.6f}" lon="{east:.6f}"><time>{when}</time></trkpt>')
        heading += rng.gauss(0, 0.15)
        north += meters_per_point * math.cos(heading) / METERS_PER_DEGREE
        east += meters_per_point * math.sin(heading) / METERS_PER_DEGREE / math.cos(math.radians(north))
    return f"<gpx><trk><type>{'running' if is_run else 'walking'}</type><trkseg>{''.join(points)}</trkseg></trk></gpx>"


def stamp(second: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S +0000", time.gmtime(NEW_YEAR + second))
