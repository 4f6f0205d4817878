import contextlib
import json
import os
import pathlib
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request

import pytest
from browsing import browser, visit  # noqa: F401

ROOT = pathlib.Path(__file__).resolve().parents[2]
BINARY = os.environ.get("GENKI", str(ROOT / ".build/debug/genki"))
TOOLS = pathlib.Path(sys.executable).parent


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left to `make slow-test`, so that `make test` stays under ten minutes")


class Genki:
    """The program, on one store."""

    def __init__(self, folder):
        self.folder = pathlib.Path(folder)
        self.database = self.folder / "genki.sqlite"
        self.environment = {**os.environ, "GENKI_DATA": str(folder), "TZ": "UTC"}

    def start(self, *arguments, **options):
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen([BINARY, *map(str, arguments)], env=self.environment, text=True, **options)

    def run(self, *arguments, status=0, **options):
        process = self.start(*arguments, **options)
        out, error = process.communicate(timeout=120)
        assert process.returncode == status, error
        return error if status else out

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options))

    def count(self):
        return sum(entry["count"] for entry in self.json("types"))

    def token(self, name="test"):
        return self.json("token", "create", name, "--read", "all", "--write", "all")["token"]

    @contextlib.contextmanager
    def serving(self, *arguments):
        process = self.start("serve", "--port", 0, *arguments)
        server = Server(process)
        try:
            yield server
        finally:
            process.terminate()
            _, server.remarks = process.communicate(timeout=30)
        assert process.returncode == 0, server.remarks


class Server:
    def __init__(self, process):
        self.process = process
        self.link = process.stdout.readline().strip()
        self.origin = self.link.split("/?")[0]
        self.port = urllib.parse.urlsplit(self.origin).port

    def call(self, path, token, body=None, method=None, headers=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = urllib.request.Request(
            self.origin + "/api/v1/" + path,
            data,
            {"Authorization": "Bearer " + token, **(headers or {})},
            method=method,
        )
        try:
            response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120)
        except urllib.error.HTTPError as error:
            response = error
        return response.status, json.loads(response.read() or "null")


def export_text(records, date="2024-05-10"):
    """Records are (type, unit, value, start, end), with times in UTC."""
    lines = [
        f'<Record type="HKQuantityTypeIdentifier{kind}" sourceName="Watch" unit="{unit}" value="{value}" startDate="{start} +0000" endDate="{end} +0000"/>'
        for kind, unit, value, start, end in records
    ]
    return "\n".join(["<HealthData>", f'<ExportDate value="{date} 00:00:00 +0000"/>', *lines, "</HealthData>", ""])


@pytest.fixture
def genki(tmp_path):
    return Genki(tmp_path / "store")


@pytest.fixture(scope="session")
def export(tmp_path_factory):
    """Twelve made-up days from 2021-01-01."""
    path = tmp_path_factory.mktemp("export") / "export.zip"
    subprocess.run([sys.executable, ROOT / "Tools/make-export", path, "--days", "12"], check=True)
    return path
