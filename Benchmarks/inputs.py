"""The files that the benchmarks read. Each is made once and kept."""

import json
import pathlib
import random
import re
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterable

ROOT = pathlib.Path(__file__).resolve().parent.parent
WORK = ROOT / ".build" / "bench"
MILLION = 1_000_000
NEW_YEAR = 1_609_459_200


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


def fifty_years() -> pathlib.Path:
    """The five years ten times over, routes too, each copy eight years later so that leap days stay valid."""

    def shifted(text: bytes, copy: int) -> bytes:
        # A year in a date follows one of these characters.
        for year in range(2026, 2019, -1) if copy else ():
            for before in (b'"', b">", b"_"):
                text = text.replace(b"%s%d-" % (before, year), b"%s%d-" % (before, year + 8 * copy))
        return text

    def make(path: pathlib.Path) -> None:
        with (
            zipfile.ZipFile(export(1825)) as five,
            zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as fifty,
        ):
            main, *routes = five.namelist()
            head, body = five.read(main).removesuffix(b"</HealthData>\n").split(b" <Record", 1)
            with fifty.open(main, "w", force_zip64=True) as xml:
                xml.write(shifted(head, 9))
                for copy in range(10):
                    xml.write(b" <Record")
                    xml.write(shifted(body, copy))
                xml.write(b"</HealthData>\n")
            for name in routes:
                text = five.read(name)
                year = re.findall(rb"<time>(\d+)", text[:1000])[0]
                for copy in range(10):
                    fifty.writestr(
                        shifted(name.encode(), copy).decode(),
                        text.replace(b">" + year, b">%d" % (int(year) + 8 * copy)),
                    )

    return kept("fifty.zip", make)


def shapes() -> dict[str, pathlib.Path]:
    """A million step records, as (start, length, source), plainly and in awkward shapes."""
    seconds = range(0, MILLION * 30, 30)
    plans: dict[str, Callable[[], Iterable[tuple[int, int, int]]]] = {
        "In order": lambda: ((start, 20, 0) for start in seconds),
        "Reversed": lambda: ((start, 20, 0) for start in reversed(seconds)),
        "Shuffled": lambda: ((start, 20, 0) for start in random.Random(1).sample(seconds, MILLION)),
        "200 sources, overlapping": lambda: ((start, 300, start // 30 % 200) for start in seconds),
        "A year-long sample over them": lambda: [(0, 365 * 86400, 1), *((start, 20, 0) for start in seconds)],
        "All at one instant": lambda: ((0, 0, 0) for _ in seconds),
    }

    def write(path: pathlib.Path, plan: Iterable[tuple[int, int, int]]) -> None:
        with path.open("w") as file:
            file.write("<HealthData>\n")
            for start, length, source in plan:
                file.write(
                    f'<Record type="HKQuantityTypeIdentifierStepCount" sourceName="Watch {source}" unit="count" value="{start % 97}" startDate="{stamp(start)}" endDate="{stamp(start + length)}"/>\n'
                )
            file.write("</HealthData>\n")

    def file(index: int, name: str) -> pathlib.Path:
        return kept(f"shape-{index}.xml", lambda path: write(path, plans[name]()))

    return {name: file(index, name) for index, name in enumerate(plans)}


def payload() -> pathlib.Path:
    """200 MB from Health Auto Export: steps and heart rates by the minute."""

    def make(path: pathlib.Path) -> None:
        dates = [stamp(minute * 60) for minute in range(1_080_000)]
        steps = [{"date": date, "qty": 12.345678, "source": "My Apple Watch|My iPhone"} for date in dates]
        rates = [{"date": date, "Min": 60, "Avg": 70.5, "Max": 81, "source": "My Apple Watch"} for date in dates]
        metrics = [
            {"name": "step_count", "units": "count", "data": steps},
            {"name": "heart_rate", "units": "count/min", "data": rates},
        ]
        path.write_text(json.dumps({"data": {"metrics": metrics}}))

    return kept("payload.json", make)


def stamp(second: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S +0000", time.gmtime(NEW_YEAR + second))
