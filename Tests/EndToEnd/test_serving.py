"""Where the server can be reached, and under which names."""

import contextlib
import http.client
import re
import shutil
import socket
import subprocess
import urllib.parse

import pytest
from conftest import BINARY, ROOT, Server


def send(server, path, headers=None, method="GET", address="127.0.0.1"):
    with contextlib.closing(http.client.HTTPConnection(address, server.port, timeout=60)) as client:
        client.request(method, path, headers=headers or {})
        answer = client.getresponse()
        answer.text = answer.read().decode(errors="replace")
        return answer


def sign_in(server, headers=None):
    answer = send(server, "/?" + urllib.parse.urlsplit(server.link).query, headers)
    return answer.headers["Set-Cookie"]


def test_by_default_only_this_computer_can_connect(genki):
    with genki.serving() as server:
        assert send(server, "/").status == 401
        assert send(server, "/", {"Host": socket.gethostname()}).status == 403
        # Another address of this computer stands in for its address on a network.
        with pytest.raises(ConnectionRefusedError):
            send(server, "/", address="127.0.0.2")
    assert "network" not in server.remarks


def test_lan_answers_on_every_address_and_still_needs_the_link(genki):
    with genki.serving("--lan") as server:
        assert server.origin == f"http://127.0.0.1:{server.port}"
        assert send(server, "/", address="127.0.0.2").status == 401
        cookie = sign_in(server)
        for name, status in [(socket.gethostname() + ".local", 200), ("other.example", 403)]:
            assert send(server, "/", {"Host": name, "Cookie": cookie}).status == status
    assert "Every device on your network" in server.remarks
    assert "plain HTTP" in server.remarks


def test_a_phone_is_told_the_address_that_the_server_listens_on(genki):
    with genki.serving("--lan") as server:
        page = send(server, "/phone", {"Cookie": sign_in(server)}).text
    phone_origin = re.search(r"On your phone: (\S+)/\?key=", server.remarks)
    if phone_origin:
        assert not phone_origin[1].startswith(("http://127.", "http://0."))
        assert f"{phone_origin[1]}/api/v1/import" in page
    else:
        # This computer is on no network.
        assert "Only this computer can reach Genki" in page


@pytest.mark.parametrize("typed", ["https://genki.example", "HTTPS://Genki.Example/", "https://genki.example:443"])
def test_behind_a_proxy_the_public_name_is_used_and_no_other(genki, typed):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with genki.serving("--public-url", typed, "--port", port) as server:
        assert server.origin == "https://genki.example"
        server.port = port
        proxied = {"Host": "genki.example"}
        proxied["Cookie"] = sign_in(server, proxied)
        assert proxied["Cookie"].endswith("; Secure")
        assert "https://genki.example/api/v1/import" in send(server, "/phone", proxied).text
        for origin, status in [("https://genki.example", 204), ("http://genki.example", 403)]:
            assert send(server, "/settings/sources", {**proxied, "Origin": origin}, "POST").status == status
        assert send(server, "/", {**proxied, "Host": "other.example"}).status == 403


@pytest.mark.parametrize("typed", ["genki.example", "https://genki.example/app", "ftp://genki.example", "https://"])
def test_a_public_url_that_is_no_origin_is_wrong_usage(genki, typed):
    assert "with no path" in genki.run("serve", "--port", 0, "--public-url", typed, status=2)


def test_the_program_imports_and_serves_without_its_checkout(genki, export, tmp_path):
    program = shutil.copy(BINARY, tmp_path)

    def start(*arguments):
        trace = ["strace", "-D", "-f", "-A", "-e", "trace=%file", "-o", tmp_path / "trace"]
        command = [*trace, program, "--data", genki.folder, *arguments]
        return subprocess.Popen(command, cwd=tmp_path, env={}, stdout=subprocess.PIPE, text=True)

    with start("import", export) as importing:
        assert importing.wait() == 0
    with start("serve", "--port", "0") as serving:
        try:
            server = Server(serving)
            page = send(server, "/", {"Cookie": sign_in(server), "Accept-Language": "ja"}).text
            assets = re.findall(r'"(/assets/[^"]+)"', page)
            own_files = ROOT.glob("Sources/Computer/WebApp/Assets/*")
            for path in {*assets, *(f"/assets/{file.name}" for file in own_files), "/api/v1/openapi.json"}:
                assert send(server, path).status == 200, path
        finally:
            serving.terminate()
    assert "今日" in page
    assert {path.rpartition(".")[2] for path in assets} == {"css", "js", "json", "png", "svg"}
    trace = (tmp_path / "trace").read_text()
    assert str(genki.database) in trace
    assert [line for line in trace.splitlines() if f"{ROOT}/" in line] == []
