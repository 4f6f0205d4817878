"""The largest requests that are taken, and the answers past a limit, stay under the bound in docs/reliability.md."""

import contextlib
import gzip
import json
import pathlib
import re

import large_inputs as large
import pytest

pytestmark = pytest.mark.slow

BOUND_MEGABYTES = 150


@contextlib.contextmanager
def within_bound(genki):
    """Gives a function that calls the API."""
    token = genki.token()
    with genki.serving() as server:
        yield lambda path, body=None: server.call(path, token, body)
        status = pathlib.Path(f"/proc/{server.process.pid}/status").read_text()
        assert int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) >> 10 < BOUND_MEGABYTES


@pytest.mark.parametrize("make", [large.auto_export_workout, large.gpx, large.tcx, large.fit, large.inline_route])
def test_a_route_of_a_whole_day_is_taken(genki, make):
    with within_bound(genki) as call:
        assert call("import", gzip.compress(make(range(large.DAY)), 1))[0] == 200
        assert call("workouts")[1][0]["routePoints"] == large.DAY


def test_a_small_upload_with_a_huge_entry_is_refused(genki):
    with within_bound(genki) as call:
        status, problem = call("import", gzip.compress(b'{"samples": [[' + b"0," * 30_000_000 + b"0]]}"))
        assert status == 422
        assert "more than 250000 values" in problem["detail"]


@pytest.mark.parametrize(
    "cause, make",
    [
        ("at most 50000 samples", lambda: large.samples(50_001)),
        ("more than 500000 values", lambda: large.samples(500, metadata={str(n): 1 for n in range(1000)})),
        ("more than 250000 values", lambda: {"metadata": {"a": [0] * 2_000_000}}),
        ("more than 300 years", lambda: large.centuries(4)),
        ("256 KB of metadata", lambda: large.samples(1, metadata={"a": "a" * 300_000})),
        ("device take more than 256 KB", lambda: large.samples(1, device={"name": "a" * 300_000})),
    ],
)
def test_too_much_to_save_is_refused(genki, cause, make):
    with within_bound(genki) as call:
        assert cause in call("samples", make())[1]["detail"]
    assert genki.count() == 0


def test_answers_with_too_many_intervals_are_refused(genki):
    steps = [{"type": "steps", "start": "2024-05-01", "value": 1, "source": name} for name in "abc"]
    nights = [{"type": "sleep", "start": f"{year}-05-01", "value": "asleep"} for year in (1800, 2024)]
    with within_bound(genki) as call:
        assert call("import", steps + nights)[1]["added"] == 5
        hours = "stats/steps?by=hour&to=2024-12-31&from="
        assert len(call(hours + "2020-01-01")[1]["intervals"]) == 1827 * 24
        assert "50000 intervals" in call(hours + "1925-01-01")[1]["detail"]
        assert "50000 figures" in call(hours + "2020-01-01&bySource=true")[1]["detail"]
        assert "50000 nights" in call("sleep?from=1700-01-01")[1]["detail"]
        assert call("sleep?from=2000-01-01&to=9000-01-01")[0] == 200


def test_pages_of_large_samples_end_early_and_miss_nothing(genki):
    with within_bound(genki) as call:
        assert call("import", large.samples(40, metadata={"a": "a" * 250_000}))[0] == 200
        first = call("samples/steps")[1]
        second = call("samples/steps?after=" + first["next"])[1]
        assert (len(first["samples"]), len(second["samples"]), second["next"]) == (34, 6, None)

        first = call("changes")[1]
        second = call("changes?anchor=" + first["anchor"])[1]
        assert (len(first["added"]), first["hasMore"], second["hasMore"]) == (34, True, False)
        assert len({sample["uuid"] for sample in first["added"] + second["added"]}) == 40


def test_a_list_of_workouts_past_its_length_is_refused(genki):
    times = [large.moment(hour * 3600) for hour in range(2200)]
    workouts = [{"name": "Walking", "start": time, "end": time, "source": "a" * 4000} for time in times]
    with within_bound(genki) as call:
        assert call("import", json.dumps({"workouts": workouts}).encode())[0] == 200
        assert "more than 8 MB" in call("workouts")[1]["detail"]
