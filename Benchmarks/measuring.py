"""Running and timing programs, and printing tables."""

import contextlib
import http.client
import json
import os
import pathlib
import shlex
import shutil
import statistics
import subprocess
import time
import urllib.parse
from collections.abc import Iterator
from typing import Any, NamedTuple

from inputs import ROOT, WORK

# Another build, such as the last release, can be measured in its place.
GENKI = pathlib.Path(os.environ.get("GENKI", ROOT / ".build/release/genki"))
PEERS = ROOT / ".build/peers/bin"
MEGABYTE = 1e6
# Linux counts memory in these.
KIBIBYTE = 1024
TURNS = 7
Word = str | pathlib.Path


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def cost(*command: Word, stdin: int | None = None) -> Cost:
    began = time.perf_counter()
    done = subprocess.run(
        ["/usr/bin/time", "-f", "%M", *command], stdin=stdin, capture_output=True, text=True, check=True
    )
    seconds = time.perf_counter() - began
    peak_memory = int(done.stderr.split()[-1]) * KIBIBYTE
    return Cost(seconds, peak_memory / MEGABYTE, done.stdout)


def sql(database: pathlib.Path, query: str) -> str:
    return subprocess.check_output(["sqlite3", "-readonly", database, query], text=True)


def milliseconds(*commands: list[Word]) -> list[float]:
    """The median of each short command's runs. They take turns, so that a slow spell of the machine hits them all."""
    report = WORK / "hyperfine.json"
    options = ["-N", "--warmup", "1", "--runs", "5", "--export-json", str(report)]
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(TURNS):
        lines = [shlex.join(map(str, command)) for command in commands]
        subprocess.run(["hyperfine", *options, *lines], check=True, capture_output=True)
        for each, result in zip(times, json.loads(report.read_text())["results"], strict=True):
            each += result["times"]
    return [statistics.median(each) * 1000 for each in times]


class Store:
    def __init__(self, name: str, fresh: bool = True) -> None:
        self.folder = WORK / "stores" / name
        self.file = self.folder / "genki.sqlite"
        self.command: list[Word] = [GENKI, "--data", self.folder]
        if fresh:
            shutil.rmtree(self.folder, ignore_errors=True)

    def run(self, *words: Word) -> Cost:
        return cost(*self.command, *words, "--json")

    def ask(self, *words: Word) -> Any:
        return json.loads(self.run(*words).output)

    @contextlib.contextmanager
    def serving(self) -> Iterator["Client"]:
        token = self.ask("token", "create", f"bench {time.time()}", "--read", "all", "--write", "all")["token"]
        with subprocess.Popen(
            [*self.command, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            assert server.stdout
            try:
                yield Client(server.stdout.readline().strip(), token, server.pid)
            finally:
                server.terminate()


class Client:
    def __init__(self, link: str, token: str, pid: int) -> None:
        address = urllib.parse.urlsplit(link)
        self.pid = pid
        self.connection = http.client.HTTPConnection(address.netloc)
        self.connection.request("GET", f"/?{address.query}")
        answer = self.connection.getresponse()
        answer.read()
        self.headers = {"Cookie": answer.headers["Set-Cookie"].split(";")[0], "Authorization": f"Bearer {token}"}

    def answer(self, path: str, body: bytes | None = None) -> bytes:
        self.connection.request("GET" if body is None else "POST", path, body, self.headers)
        answer = self.connection.getresponse()
        text = answer.read()
        assert answer.status < 300, (path, text[:300])
        return text

    def milliseconds(self, path: str, body: bytes | None = None) -> float:
        began = time.perf_counter()
        self.answer(path, body)
        return (time.perf_counter() - began) * 1000

    def peak_megabytes(self) -> float:
        status = pathlib.Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * KIBIBYTE / MEGABYTE


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def table(title: str, heads: list[str], rows: list[list[str]]) -> None:
    print(f"\n## {title}\n")
    for cells in [heads, ["---"] * len(heads), *rows]:
        print(f"| {' | '.join(cells)} |", flush=True)
