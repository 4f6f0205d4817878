"""No number of idle connections or streams shuts the owner out, and HEAD answers as GET does."""

import contextlib
import http.client
import json
import socket

import large_inputs as large
import pytest

CROWD = 300
SAMPLE = {"type": "steps", "start": "2024-05-01", "value": 1}


@pytest.fixture
def site(genki):
    token = genki.token()
    with genki.serving() as server, contextlib.ExitStack() as stack:
        yield Site(server, token, stack)


class Site:
    def __init__(self, server, token, stack):
        self.server = server
        self.token = token
        self.stack = stack
        self.keys = {"Authorization": "Bearer " + token}
        self.sign_in_path = server.link.removeprefix(server.origin)
        self.keys["Cookie"] = self.ask("GET", self.sign_in_path).headers["Set-Cookie"].split(";")[0]

    def connect(self):
        client = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        return self.stack.enter_context(contextlib.closing(client))

    def ask(self, method, path):
        client = self.connect()
        client.request(method, path, headers=self.keys)
        return client.getresponse()

    def head_text(self, start, *headers):
        lines = [start + " HTTP/1.1", "Host: localhost", *(f"{name}: {value}" for name, value in self.keys.items())]
        return "\r\n".join([*lines, *headers, "", ""]).encode()

    def send(self, text):
        client = self.stack.enter_context(socket.create_connection(("127.0.0.1", self.server.port), timeout=60))
        client.sendall(text)
        return client

    def is_usable(self):
        return (self.ask("GET", "/").status, self.server.call("samples", self.token, SAMPLE)[0]) == (200, 201)


def read_to_end(client):
    return b"".join(iter(lambda: client.recv(65536), b""))


@pytest.mark.parametrize("text", [b"", b"GET / HTTP/1.1\r\nHost: loc"])
def test_connections_without_a_request_give_way(site, text):
    clients = [site.send(text) for _ in range(CROWD)]
    assert site.is_usable()
    with contextlib.suppress(ConnectionResetError):
        assert clients[0].recv(1) == b""


@pytest.mark.parametrize("start", ["GET /assets/icon.svg", "POST /api/v1/samples", "POST /nowhere"])
def test_bodies_that_never_end_give_way(site, start):
    for _ in range(CROWD):
        client = site.send(site.head_text(start, "Content-Length: 1000", "Expect: 100-continue"))
        assert b"100 Continue" in client.recv(100)
        client.sendall(b" ")
    assert site.is_usable()


def test_an_upload_outlasts_a_crowd_of_strangers(site):
    body = b'{"type": "steps", "start": "2024-05-01", "value": 1}'
    upload = site.send(site.head_text("POST /api/v1/import", f"Content-Length: {len(body)}", "Expect: 100-continue"))
    assert b"100 Continue" in upload.recv(100)
    for _ in range(CROWD):
        stranger = site.send(site.head_text("GET /assets/icon.svg", "Content-Length: 9", "Expect: 100-continue"))
        assert b"100 Continue" in stranger.recv(100)
    upload.sendall(body)
    assert b"200 OK" in upload.recv(100)


def test_connections_that_idle_after_a_request_give_way(site):
    for _ in range(CROWD):
        assert site.ask("GET", "/assets/icon.svg").read()
    assert site.is_usable()


@pytest.mark.parametrize("path, limit", [("/api/v1/events", 8), ("/events", 32)])
def test_only_the_newest_streams_are_kept(site, path, limit):
    streams = [site.ask("GET", path) for _ in range(CROWD)]
    assert site.is_usable()
    with pytest.raises((http.client.IncompleteRead, ConnectionResetError)):
        streams[-limit - 1].read()
    changes = (line for line in streams[-limit] if line.startswith(b"event: change"))
    assert next(changes) and next(changes)


def test_a_stream_sends_large_samples_a_few_at_a_time(site):
    pages = (json.loads(line[5:]) for line in site.ask("GET", "/api/v1/events") if line.startswith(b"data:"))
    assert next(pages)["added"] == []
    site.server.call("samples", site.token, large.samples(5, metadata={"a": "a" * 200_000}))
    assert [len(next(pages)["added"]) for _ in range(3)] == [2, 2, 1]


@pytest.mark.parametrize(
    "path",
    ["/", "/assets/genki.css", "/api/v1/types", "/nowhere", "/health/steps/csv", "/events", "/api/v1/events"]
    + ["/settings/backup"],
)
def test_head_answers_as_get_does_without_a_body(site, path):
    expected = site.ask("GET", path)
    answer = site.ask("HEAD", path)
    assert answer.status == expected.status
    for name in ["Content-Type", "Content-Disposition", "Content-Security-Policy"]:
        assert answer.headers[name] == expected.headers[name]
    assert answer.headers["Content-Length"] in [expected.headers["Content-Length"], None]

    both = read_to_end(site.send(site.head_text("HEAD " + path) + site.head_text("HEAD /", "Connection: close")))
    # After the first head comes the second, or the connection's end.
    assert both.split(b"\r\n\r\n")[1][:12] in [b"HTTP/1.1 200", b""]


def test_head_does_not_sign_in(site):
    del site.keys["Cookie"]
    assert "Set-Cookie" not in site.ask("HEAD", site.sign_in_path).headers
    assert site.ask("HEAD", "/settings/backup").status == 401


def test_head_makes_no_backup(site):
    # Only making a backup tells its length.
    assert "Content-Length" not in site.ask("HEAD", "/settings/backup").headers


def test_head_displaces_no_stream(site):
    stream = site.ask("GET", "/api/v1/events")
    changes = (line for line in stream if line.startswith(b"event: changes"))
    assert next(changes)
    for _ in range(9):
        assert site.ask("HEAD", "/api/v1/events").status == 200
    assert site.is_usable()
    assert next(changes)


def test_allow_lists_head_beside_get(site):
    assert site.ask("PUT", "/api/v1/types").headers["Allow"] == "GET, HEAD"
    assert site.ask("HEAD", "/api/v1/import").headers["Allow"] == "POST"


def test_a_form_is_held_to_its_own_limit(site):
    head = site.head_text("POST /sheets/1", "Origin: http://localhost", f"Content-Length: {(1 << 20) + 1}")
    assert b" 413 " in site.send(head + bytes((1 << 20) + 1)).recv(100)
