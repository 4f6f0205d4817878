"""The certificate that a server makes for itself."""

import hashlib
import html
import http.client
import re
import ssl
import stat
import urllib.parse


class Browser:
    """One whose person has accepted the certificate."""

    def __init__(self, server):
        self.connection = http.client.HTTPSConnection(
            "127.0.0.1", server.port, context=ssl._create_unverified_context()
        )
        self.headers = {"Origin": server.origin}
        self.headers["Cookie"] = self.ask("GET", server.link.removeprefix(server.origin))[0]["Set-Cookie"].split(";")[0]

    def ask(self, method, path, body=None):
        self.connection.request(method, path, body, self.headers)
        answer = self.connection.getresponse()
        return answer.headers, answer.read().decode()

    def pairing_code(self):
        self.ask("POST", "/phone/pair", "name=iPhone")
        link = html.unescape(re.search(r"genki://pair[^<\"]+", self.ask("GET", "/phone")[1]).group())
        return dict(urllib.parse.parse_qsl(urllib.parse.urlsplit(link).query))


def served_hash(server):
    certificate = ssl.get_server_certificate(("127.0.0.1", server.port))
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(certificate)).hexdigest()


def test_the_pairing_code_has_the_hash_of_the_certificate_that_is_served(genki):
    with genki.serving("--own-cert") as server:
        code = Browser(server).pairing_code()
        assert code["certificate"] == served_hash(server)
        assert code["server"].startswith("https://")
    assert code["certificate"] in server.remarks


def test_the_certificate_stays_and_is_its_owners_alone(genki):
    with genki.serving("--own-cert") as server:
        first = served_hash(server)
    with genki.serving("--own-cert") as server:
        assert served_hash(server) == first
    assert stat.S_IMODE((genki.folder / "certificate.pem").stat().st_mode) == 0o600


def test_a_damaged_certificate_is_named_and_not_replaced(genki):
    genki.run("add", "steps", 1)
    file = genki.folder / "certificate.pem"
    file.write_text("damaged")
    assert str(file) in genki.run("serve", "--own-cert", "--port", 0, status=1)
    assert file.read_text() == "damaged"
