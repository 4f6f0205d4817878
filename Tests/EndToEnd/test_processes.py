import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import TOOLS, export_text


def test_of_twenty_processes_redeeming_the_last_coins_one_wins(genki, tmp_path):
    (tmp_path / "a.xml").write_text(
        export_text([("DistanceWalkingRunning", "km", 11, "2024-05-01 10:00:00", "2024-05-01 12:00:00")])
    )
    genki.run("import", tmp_path / "a.xml")
    genki.run("walk", "reward", "add", "Cake", 10)
    processes = [genki.start("walk", "redeem", "Cake") for _ in range(20)]
    assert sorted(process.wait() for process in processes) == [0] + [1] * 19
    assert genki.json("walk")["coins"] == 0


def test_writers_and_readers_share_a_new_store(genki, export):
    with genki.start("watch", "flights", "--json", "--from", "2024-05-01", "--to", "2024-05-01") as watcher:
        importer = genki.start("import", export, "--tz", "UTC")

        def work(index):
            genki.run("add", "flights", 1, "--at", f"2024-05-01T10:{index:02}")
            return genki.json("stats", "flights", "--from", "2024-05-01")["intervals"][0]["sum"]

        with ThreadPoolExecutor(6) as pool:
            assert max(pool.map(work, range(24))) == 24
        totals = [0]
        while totals[-1] < 24:
            totals.append(json.loads(watcher.stdout.readline())["intervals"][0]["sum"] or 0)
        watcher.terminate()
    assert totals == sorted(totals) and importer.wait() == 0
    genki.run("check")


def test_32_clients_lose_no_sample(genki):
    """A few rounds each; `make torture` sets a time."""
    token, deadline = genki.token(), time.monotonic() + float(os.environ.get("LOAD_SECONDS", 0))

    def work(client):
        rounds = 0
        while rounds < 4 or time.monotonic() < deadline:
            start = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1_714_521_600 + rounds * 32 + client))
            sample = {"type": "flights", "start": start, "value": 1}
            assert (
                server.call("samples", token, sample)
                if client % 2
                else server.call("import", token, {"samples": [sample]})
            )[0] in (200, 201)
            assert server.call("stats/flights?by=all", token)[0] == 200
            rounds += 1
        return rounds

    with genki.serving() as server, ThreadPoolExecutor(32) as pool:
        saved = sum(pool.map(work, range(32)))
    assert genki.count() == saved
    genki.run("check")


def test_the_api_answers_as_the_command_line_does(genki, export):
    token = genki.token()
    with genki.serving() as server:
        status, report = server.call("import", token, export.read_bytes())
        assert (status, report["added"]) == (200, genki.count())
        assert server.call("stats/steps?from=&to=&by=week&unit=", token)[1] == genki.json(
            "stats", "steps", "--by", "week"
        )
        pages = [server.call("samples/weight?limit=5", token)[1]]
        while pages[-1]["next"]:
            pages.append(server.call("samples/weight?limit=5&after=" + pages[-1]["next"], token)[1])
        assert [sample for page in pages for sample in page["samples"]] == genki.json("samples", "weight")
        assert server.call("import", token, b"nonsense")[1]["status"] == 422
        assert "not a kind of file" in genki.json("token", "list")[0]["lastError"]
    assert token.encode() not in genki.database.read_bytes()


def test_events_tell_of_another_process_s_save(genki):
    header = "Authorization: Bearer " + genki.token()
    with (
        genki.serving() as server,
        subprocess.Popen(
            ["curl", "-sN", "--noproxy", "*", "-H", header, server.origin + "/api/v1/events"],
            stdout=subprocess.PIPE,
            text=True,
        ) as curl,
    ):
        pages = (json.loads(line[6:]) for line in curl.stdout if line.startswith("data: "))
        assert next(pages)["added"] == []
        uuid = genki.json("add", "steps", 5)["uuid"]
        assert [sample["uuid"] for sample in next(pages)["added"]] == [uuid]
        curl.terminate()


def test_https_with_a_given_certificate(genki, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "cert.pem"
    subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, *subject],
        check=True,
        capture_output=True,
    )
    with genki.serving("--cert", certificate, "--key", key) as server:
        assert "; Secure" in subprocess.check_output(
            ["curl", "-si", "--noproxy", "*", "--cacert", certificate, server.link], text=True
        )


@pytest.mark.slow
def test_schemathesis_finds_no_fault(genki, tmp_path):
    genki.run("demo", "--days", 3)
    # 422 answers a request that fits the schema and makes no sense, such as a date that is none.
    (tmp_path / "schemathesis.toml").write_text(
        '[checks]\npositive_data_acceptance.expected-statuses = ["2xx", "401", "403", "404", "422"]\n'
    )
    options = ["-H", "Authorization: Bearer " + genki.token(), "--seed", "1", "--max-examples", "25", "--checks", "all"]
    with genki.serving() as server:
        # An event stream never ends.
        command = [
            TOOLS / "schemathesis",
            "run",
            server.origin + "/api/v1/openapi.json",
            "--exclude-path",
            "/api/v1/events",
            *options,
        ]
        result = subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, env={**os.environ, "NO_PROXY": "*", "no_proxy": "*"}
        )
    assert result.returncode == 0, result.stdout[-6000:]
