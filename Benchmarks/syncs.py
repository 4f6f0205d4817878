"""A year of hourly syncs that each resend 48 hours, beside the same data sent once.

Usage: syncs.py GENKI [HOURS]
"""

import contextlib
import datetime
import http.client
import json
import pathlib
import subprocess
import sys
import tempfile
import time
import urllib.parse
from collections.abc import Callable, Iterator

WINDOW = 48
TIMED_SYNCS = 300
METRICS = {"step_count": "count", "active_energy": "kcal", "walking_running_distance": "m", "flights_climbed": "count"}
SHARE_OF_PRESENT_HOUR = 0.4


def payload(first: int, last: int) -> str:
    points = []
    for hour in range(max(0, first), last + 1):
        date = datetime.datetime(2024, 1, 1) + datetime.timedelta(hours=hour)
        share = SHARE_OF_PRESENT_HOUR if hour == last else 1
        points.append({"date": f"{date} +0000", "qty": (hour * 79 % 900 + 10) * share})
    metrics = [{"name": name, "units": unit, "data": points} for name, unit in METRICS.items()]
    return json.dumps({"data": {"metrics": metrics}})


@contextlib.contextmanager
def phone(genki: str, store: pathlib.Path) -> Iterator[Callable[[int, int], float]]:
    """Gives a function that sends some hours, and says how many seconds that took."""
    command = [genki, "--data", str(store)]
    token = json.loads(subprocess.check_output([*command, "token", "create", "phone", "--phone", "--json"]))["token"]
    with subprocess.Popen([*command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        address = urllib.parse.urlsplit(server.stdout.readline()).netloc

        def send(first: int, last: int) -> float:
            body = payload(first, last)
            start = time.perf_counter()
            with contextlib.closing(http.client.HTTPConnection(address)) as connection:
                connection.request("POST", "/api/v1/import", body, {"Authorization": f"Bearer {token}"})
                reply = connection.getresponse()
                assert reply.status == 200, reply.read()
            return time.perf_counter() - start

        try:
            yield send
        finally:
            server.terminate()


def main(genki: str, hours: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        with phone(genki, folder / "often") as to_old, phone(genki, folder / "new") as to_new:
            first_timed = hours - TIMED_SYNCS
            for hour in range(WINDOW, first_timed):
                to_old(hour - WINDOW, hour)
            # By turns, so that both meet the same load on the machine.
            last = first = 0.0
            for hour in range(first_timed, hours):
                last += to_old(hour - WINDOW, hour)
                first += to_new(hour - WINDOW, hour)
        with phone(genki, folder / "once") as send:
            send(0, hours - 1)
        often, once = ((folder / store / "genki.sqlite").stat().st_size for store in ["often", "once"])
    print(f"The file is {often / once:.2f} times as large as with the data sent once.")
    print(f"The last {TIMED_SYNCS} syncs take {last / first:.2f} times as long as a new store's first.")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 365 * 24)
