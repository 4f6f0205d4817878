"""A Fitbit Takeout of five years, beside Apple's export of as long."""

import datetime
import json
import pathlib
import random
import zipfile

import inputs
from measuring import Store, table

FIRST_DAY = datetime.date(2021, 1, 1)
SECONDS_PER_DAY = 86_400
# A tracker reads the pulse at irregular times, and more often while the person moves.
SECONDS_BETWEEN_PULSES = [3, 5, 5, 10, 15]
FOLDER = "Takeout/Fitbit/Global Export Data"


def entries(day: datetime.date, values: dict[int, str]) -> str:
    """Laid out as Fitbit does, from each second's value."""
    date = day.strftime("%m/%d/%y")
    texts = (
        f'{{\n  "dateTime" : "{date} {second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}",\n'
        f'  "value" : {value}\n}}'
        for second, value in values.items()
    )
    return f"[{','.join(texts)}]"


def pulses(rng: random.Random) -> dict[int, str]:
    values = {}
    second = 0
    while second < SECONDS_PER_DAY:
        values[second] = f'{{\n    "bpm" : {55 + second % 47},\n    "confidence" : 2\n  }}'
        second += rng.choice(SECONDS_BETWEEN_PULSES)
    return values


def takeout() -> pathlib.Path:
    def make(path: pathlib.Path) -> None:
        rng = random.Random(1)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for number in range(inputs.FIVE_YEARS):
                day = FIRST_DAY + datetime.timedelta(number)
                steps = {second: rng.choice([0, 0, 0, 40]) for second in range(0, SECONDS_PER_DAY, 60)}
                files = {
                    "heart_rate": pulses(rng),
                    "steps": {second: f'"{count}"' for second, count in steps.items()},
                    "distance": {second: f'"{count * 70}"' for second, count in steps.items()},
                    "calories": {second: f'"{1.1 + count / 20:.2f}"' for second, count in steps.items()},
                }
                for name, values in files.items():
                    archive.writestr(f"{FOLDER}/{name}-{day}.json", entries(day, values))

    return inputs.kept("fitbit.zip", make)


def fitbit_takeout() -> None:
    files = {"Apple's export": inputs.export(inputs.FIVE_YEARS), "Fitbit's Takeout": takeout()}
    rows = []
    microseconds = []
    for name, file in files.items():
        run = Store("maker").run("import", file)
        samples = json.loads(run.output)["added"]
        microseconds.append(run.seconds / samples * inputs.MILLION)
        cells = [f"{microseconds[-1]:.1f} µs", f"{microseconds[-1] / microseconds[0]:.1f}", f"{run.megabytes:.0f} MB"]
        rows.append([name, f"{samples:,}", f"{run.seconds:.1f} s", *cells])
    heads = ["Import", "Samples", "Time", "For each sample", "× Apple's", "Peak memory"]
    table("Five years of Fitbit, with the pulse every few seconds", heads, rows)
