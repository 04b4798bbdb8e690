"""The manual's service and proxy, and the settings that they pass."""

import os
import re
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from app.cli.environment import read_settings
from tests.support.client import ok, sse
from tests.support.operator import tapis
from tests.support.process import TAPIS, ServerProcess
from tests.support.proxy import nginx
from tests.support.tools import ROOT, program

UNIT = re.search(r"```ini\n(.*?)```", (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8"), re.S)[1]


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    (unit := tmp_path / "tapis.service").write_text(UNIT.replace("/opt/tapis/bin/tapis", TAPIS))
    done = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "tapis.service" not in done.stderr, done.stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("deployment")


@pytest.fixture(scope="module")
def service(folder):
    """The unit's own command line, with two workers, which must get the settings too."""
    settings = [f"TAPIS_DATABASE_URL=sqlite:///{folder}/club.db", "TAPIS_CORS_ORIGINS='https://club.example' # ours"]
    (folder / "tapis.env").write_text(
        "\n".join([*settings, "TAPIS_RATE_LIMIT=overridden", "TAPIS_DATABASE_PORT=hunter2"])
    )
    arguments = re.search("ExecStart=.* serve (.*)", UNIT)[1].replace("/etc", str(folder)).split()
    with ServerProcess("", folder, *arguments, "--workers", "2") as server:
        yield server


@pytest.fixture(scope="module")
def site(service, folder):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=tapis -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([program("openssl"), *request.split(), *names.split()], cwd=folder, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    with (
        nginx(program("nginx"), service.port, folder, certificates=folder) as port,
        httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=trust, trust_env=False) as client,
    ):
        yield client


def curl(site, folder, path, shown):
    command = [program("curl"), "--silent", "--noproxy", "*", "--path-as-is", "--cacert", folder / "fullchain.pem"]
    return subprocess.check_output([*command, "-o", os.devnull, "-w", shown, f"{site.base_url}{path}"], text=True)


def test_the_file_gives_the_settings_that_the_environment_does_not(service, site, folder):
    allowed = site.get("/jeux/health", headers={"Origin": "https://club.example"}).headers
    assert (folder / "club.db").exists()
    assert allowed["access-control-allow-origin"] == "https://club.example"


def test_an_unknown_variable_is_named_once_with_the_nearest(service):
    [line] = [line for line in service.log.read_text().splitlines() if "not a setting" in line]
    assert "TAPIS_DATABASE_PORT" in line
    assert "nearest is TAPIS_DATABASE_URL" in line
    assert "hunter2" not in line


def test_a_game_is_played_and_followed_under_the_prefix(site):
    made = site.post("/jeux/batailles", json={"joueurs": ["A", "B"]})
    path, token = made.headers["location"], {"Authorization": f"Bearer {made.json()['token']}"}
    with site.stream("GET", f"{path}/flux?apres=3") as stream:
        ok(site.post(f"{path}/tour", headers=token))
        assert next(sse(stream))["type"] == "pli"


def test_links_stay_under_the_prefix(site):
    kind = site.get("/jeux/nulle-part").json()["type"]
    assert kind == "/jeux/problemes/introuvable"
    assert site.get(kind).is_success
    assert ok(site.get("/jeux/openapi.json"))["servers"] == [{"url": "/jeux"}]
    for path in "/jeux", "/jeux/docs":
        page = site.get(path, follow_redirects=True)
        files = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', page.text)
        assert files
        assert all(site.get(page.url.join(file)).is_success for file in files)


def test_the_proxy_speaks_http2(site, folder):
    assert curl(site, folder, "/jeux/health", "%{http_version} %{http_code}") == "2 200"


def test_the_metrics_are_for_neighbours_even_with_another_proxy_in_front(site):
    assert "tapis_waiters" in site.get("/jeux/metrics").text
    assert site.get("/jeux/metrics", headers={"X-Forwarded-For": "203.0.113.9"}).status_code == 403


class Dying(BaseHTTPRequestHandler):
    """Answers a connection's first request. It takes the second, then hangs up, as a worker that is killed would."""

    protocol_version, used = "HTTP/1.1", False

    def answer(self):
        self.server.heard.append(self.path)
        self.close_connection, self.used = self.used, True
        if not self.close_connection:
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok")

    do_GET = do_POST = do_PUT = do_DELETE = answer


@pytest.mark.parametrize(
    ("method", "path", "times", "status"),
    [
        ("DELETE", "/parties/1/jetons/dernier", 1, 502),
        ("PUT", "/moi/token", 1, 502),
        ("POST", "/parties/1/jetons", 1, 502),
        ("GET", "/parties/1/flux", 2, 200),
    ],
)
def test_when_a_kept_connection_dies_only_a_stream_is_asked_for_again(tmp_path, method, path, times, status):
    with ThreadingHTTPServer(("127.0.0.1", 0), Dying) as upstream:
        upstream.heard = []
        threading.Thread(target=upstream.serve_forever, args=[0.01], daemon=True).start()
        with (
            nginx(program("nginx"), upstream.server_port, tmp_path) as port,
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client,
        ):
            assert client.get("/first").text == "ok"
            response = client.request(method, path)
        upstream.shutdown()
    assert (upstream.heard.count(path), response.status_code) == (times, status)


@pytest.mark.parametrize("prefix", ["jeux", "//example.org", "/a b", "/é", "/..", "/a\n"])
def test_a_prefix_that_would_break_links_is_refused(prefix):
    result = tapis("serve", "--root-path", prefix, "--env-file", "missing")
    assert result.exit_code == 2
    assert "/jeux" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_notepad_saves_it(tmp_path, monkeypatch, encoding):
    monkeypatch.setenv("TAPIS_DATABASE_URL", "")
    (tmp_path / "env").write_text("TAPIS_DATABASE_URL=sqlite:///${é}.db\n# ours\n", encoding, newline="\r\n")
    assert read_settings(tmp_path / "env").database_url == "sqlite:///${é}.db"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"A=1\n\nTAPIS_DATABASE_URL hunter2\n", "Line 3 of"),
        (b"hunter2", "Line 1 of"),
        (b"A=1\r\nB=hunter2\0", "Line 2 of"),
    ],
)
def test_a_file_that_cannot_be_read_is_one_line(tmp_path, content, cause):
    if content:
        (tmp_path / "env").write_bytes(content)
    result = tapis("admin", "stats", "--env-file", tmp_path / "env")
    assert result.exit_code == 1
    assert cause in result.stderr
    assert "hunter2" not in result.stderr
