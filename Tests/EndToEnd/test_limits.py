"""Past each limit in docs/reliability.md comes a refusal, with little memory and time."""

import contextlib
import gzip
import http.client
import json
import resource
import socket
import struct

import pytest


def caps():
    resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def records(attributes, count):
    dates = 'startDate="2024-05-01 10:00:00 +0000" endDate="2024-05-01 10:00:00 +0000" value="1" unit="count"'
    return "".join(["<HealthData>", *(f"<Record {attributes.format(n)} {dates}/>" for n in range(count))]).encode()


def fit_file(records):
    content = struct.pack("<BBHI4s", 12, 16, 0, len(records), b".FIT") + records
    table = list(range(256))
    for _ in range(8):
        table = [entry >> 1 ^ (0xA001 if entry & 1 else 0) for entry in table]
    crc = 0
    for byte in content:
        crc = crc >> 8 ^ table[(crc ^ byte) & 0xFF]
    return content + struct.pack("<H", crc)


# Defines a point with no fields, so that each further zero byte is one point.
EMPTY_POINT_DEFINITION = bytes([0x40, 0, 0, 20, 0, 0])

FILES = {
    "longer than 1 MB": lambda: b'<HealthData><Record type="' + b"a" * 3_000_000,
    "is nested more than 64": lambda: b"<HealthData><Workout>" + b"<a>" * 100_000,
    "are nested more than 64": lambda: b'{"data": {"workouts": ' + b"[" * 100_000,
    "string is longer than 1 MB": lambda: b'{"samples": ["' + b"a" * 3_000_000,
    "entry is larger than 64 MB": lambda: b'{"samples": [[' + b" " * (64 << 20) + b"1, 2]]}",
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


def test_a_fit_file_past_its_limit_is_refused_unread(genki, tmp_path):
    with open(tmp_path / "large.fit", "wb") as file:
        file.write(fit_file(b""))
        file.truncate((256 << 20) + 1)
    assert "larger than 256 MB" in genki.run("import", tmp_path / "large.fit", status=1, preexec_fn=caps)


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


def test_connections_past_the_limit_are_closed_and_the_rest_are_served(genki):
    def status(client):
        client.request("GET", "/assets/icon.svg")
        with client.getresponse() as answer:
            answer.read()
            return answer.status

    with genki.serving() as server, contextlib.ExitStack() as stack:
        clients = [stack.enter_context(connect(server)) for _ in range(256)]
        assert {status(client) for client in clients} == {200}
        with socket.create_connection((clients[0].host, clients[0].port), timeout=30) as extra:
            assert extra.recv(1) == b""
        assert status(clients[0]) == 200


def test_a_body_that_breaks_off_names_the_parameter_that_keeps_it(genki):
    token, body = genki.token(), records('type="HKQuantityTypeIdentifierStepCount"', 1)
    with genki.serving() as server:
        assert "?partial=true" in server.call("import", token, body)[1]["detail"]
        assert server.call("import?partial=true", token, body)[1]["added"] == 1
