"""Past each limit in docs/reliability.md comes a refusal, with little memory and time."""

import contextlib
import gzip
import http.client
import json
import resource

import large_inputs as large
import pytest
from large_inputs import fit_file


def caps():
    resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def records(attributes, count):
    dates = 'startDate="2024-05-01 10:00:00 +0000" endDate="2024-05-01 10:00:00 +0000" value="1" unit="count"'
    return "".join(["<HealthData>", *(f"<Record {attributes.format(n)} {dates}/>" for n in range(count))]).encode()


# Defines a point with no fields, so that each further zero byte is one point.
EMPTY_POINT_DEFINITION = bytes([0x40, 0, 0, 20, 0, 0])

POINT = b'{"timestamp": "2024-05-01T10:00:00Z", "lat": 1, "lon": 1}'
LONG_ROUTE = b'{"route": [' + b",".join([POINT] * 200_001) + b"]}"

UPLOADS = {
    "400000 samples of stepCount": lambda: (
        records('type="HKQuantityTypeIdentifierStepCount"', 400_001) + b"</HealthData>"
    ),
    "200000 points in a route": lambda: b'{"workouts": ' + LONG_ROUTE + b"}",
    "more than 200000 points": lambda: large.tcx_activity("<Trackpoint/>" * 200_001),
    "it has more than 200000 points": lambda: large.fit(range(3000), sessions=100),
}

FILES = {
    "longer than 1 MB": lambda: b'<HealthData><Record type="' + b"a" * 3_000_000,
    "is nested more than 64": lambda: b"<HealthData><Workout>" + b"<a>" * 100_000,
    "are nested more than 64": lambda: b'{"data": {"workouts": ' + b"[" * 100_000,
    "string is longer than 1 MB": lambda: b'{"samples": ["' + b"a" * 3_000_000,
    "more than 250000 values": lambda: b'{"samples": [[' + b"0," * 250_000 + b"0]]}",
    "8 MB of text": lambda: json.dumps({"samples": [["a" * 1_000_000] * 9]}).encode(),
    "more than 20000 workouts": lambda: b"<gpx>" + b"<trk></trk>" * 20_001,
    "4 MB of workouts' names": lambda: b"<gpx>" + (b"<trk><name>" + b"a" * 900_000 + b"</name></trk>") * 5,
    "8 MB of parts in one element": lambda: large.tcx_activity("<a/>" * 150_000),
    "MB of parts": lambda: large.export([large.workout(large.metadata("a", 900_000) * 10)]),
    "MB of workouts": lambda: large.export([large.workout(large.metadata("a", 900_000))] * 80),
    "50000 days of rings": lambda: large.export(['<ActivitySummary dateComponents="2024-05-01"/>'] * 50_001),
    "facts about the person": lambda: large.export([f'<Me a="{"a" * 600_000}"/>'] * 2),
    "8 MB of names": lambda: large.export(large.record(f'sourceName="{n:04000}"') for n in range(2200)),
    "metrics' names": lambda: large.metrics([{"name": "a" * 600_000}] * 2),
    "more than 300 years": lambda: json.dumps(large.centuries(4)).encode(),
    "more than 16384 cells": lambda: b"type,start,value\n" + b"," * 16_384,
    "6 MB of file names": lambda: large.zip_of_empty_files(7000, name_length=1000),
    "of file names; unzip": lambda: large.zip_of_empty_files(70_000, name_length=50),
    "more than 2000000 messages": lambda: fit_file(EMPTY_POINT_DEFINITION + bytes(2_000_001)),
    "row is longer than 4 MB": lambda: b"type,start,value\n" + b"a" * 5_000_000,
    "expands more than": lambda: gzip.compress(b'{"data": {' + b" " * 80_000_000),
    "more than 2000 types": lambda: records('type="HKQuantityTypeIdentifierNew{}"', 2001),
}


@pytest.mark.parametrize("cause", FILES)
def test_a_file_past_a_limit_is_refused(genki, tmp_path, cause):
    (tmp_path / "input").write_bytes(FILES[cause]())
    assert cause in genki.run("import", tmp_path / "input", status=1, preexec_fn=caps)
    assert genki.count() == 0


@pytest.mark.parametrize("cause", UPLOADS)
def test_an_upload_has_less_room(genki, cause):
    token = genki.token()
    with genki.serving() as server:
        status, problem = server.call("import", token, UPLOADS[cause]())
    assert status == 422 and cause in problem["detail"]


def test_a_file_may_have_more_points_than_an_upload(genki, tmp_path):
    (tmp_path / "input").write_bytes(UPLOADS["more than 200000 points"]())
    process = genki.start("import", tmp_path / "input")
    assert "more than" not in process.communicate(timeout=120)[1]


def test_a_fit_file_past_its_limit_is_refused_unread(genki, tmp_path):
    with open(tmp_path / "large.fit", "wb") as file:
        file.write(fit_file(b""))
        file.truncate((256 << 20) + 1)
    assert "larger than 256 MB" in genki.run("import", tmp_path / "large.fit", status=1, preexec_fn=caps)


def test_a_zip_that_lost_its_directory_is_held_to_the_same_limit(genki, tmp_path):
    (tmp_path / "input").write_bytes(large.zip_of_empty_files(7000, name_length=1000)[:-100])
    assert "6 MB of file names" in genki.run("import", tmp_path / "input", "--partial", status=1)


@pytest.mark.parametrize(
    "cause, record",
    [
        ("256 KB of metadata", large.record(inside=large.metadata("a", 100_000) * 3)),
        ("device take more than 256 KB", large.record(f'sourceName="{"a" * 300_000}"')),
    ],
    ids=["metadata", "names"],
)
def test_a_sample_past_a_limit_is_skipped(genki, tmp_path, cause, record):
    (tmp_path / "input").write_bytes(large.export([record, large.record()]))
    report = genki.json("import", tmp_path / "input")
    assert (report["added"], report["skipped"]) == (1, 1)
    assert cause in report["warnings"][0]


def test_too_many_intervals_are_refused(genki):
    question = ["stats", "steps", "--by", "hour", "--from", "1000-01-01", "--to", "9000-01-01"]
    assert "more than 1000000 intervals" in genki.run(*question, status=2, preexec_fn=caps)


def connect(server):
    return contextlib.closing(http.client.HTTPConnection(server.origin.removeprefix("http://"), timeout=60))


@pytest.mark.parametrize("path, limit", [("samples", 8 << 20), ("import", 8 << 30)])
def test_a_body_that_is_declared_too_large_is_refused_unsent(genki, path, limit):
    headers = {"Authorization": "Bearer " + genki.token(), "Content-Length": str(limit + 1)}
    with genki.serving() as server, connect(server) as client:
        client.request("POST", "/api/v1/" + path, headers=headers)
        answer = client.getresponse()
        assert (answer.status, json.load(answer)["detail"]) == (413, f"The body is larger than {limit >> 20} MB.")


def test_a_chunked_body_is_held_to_the_limit_too(genki):
    headers = {"Authorization": "Bearer " + genki.token()}
    with genki.serving() as server, connect(server) as client:
        client.request("POST", "/api/v1/samples", (b" " * (1 << 20) for _ in range(9)), headers)
        assert client.getresponse().status == 413


def test_a_body_that_breaks_off_names_the_parameter_that_keeps_it(genki):
    token, body = genki.token(), records('type="HKQuantityTypeIdentifierStepCount"', 1)
    with genki.serving() as server:
        assert "?partial=true" in server.call("import", token, body)[1]["detail"]
        assert server.call("import?partial=true", token, body)[1]["added"] == 1
