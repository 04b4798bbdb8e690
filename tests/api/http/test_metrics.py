"""Who may read the metrics, and what becomes of them without their folder."""

import os
import shutil

import httpx
import pytest
from prometheus_client import Histogram

from app.api.metrics import DIRECTORY_VARIABLE, Metrics
from tests.support.client import Client, problem
from tests.support.process import ServerProcess
from tests.support.server import serve, until

STRANGER = "203.0.113.9"


@pytest.fixture(scope="module")
def scrape():
    """As from that address, which is only written in the ASGI scope. Rates are off, which must open nothing."""
    with serve("sqlite://", rate_exempt="198.51.100.0/24") as server:

        async def get(address, headers):
            transport = httpx.ASGITransport(server.app, client=address and (address, 1))
            async with httpx.AsyncClient(transport=transport, base_url="http://tapis") as client:
                return await client.get("/metrics", headers=headers)

        yield lambda address, headers=(): server.run(get(address, headers))


@pytest.mark.parametrize(
    "address",
    ["127.0.0.1", "::1", "10.1.2.3", "172.31.0.1", "192.168.1.2", "fd00::1", "fe80::1%eth0", "::ffff:10.1.2.3"],
)
def test_loopback_and_private_addresses_read_the_metrics(scrape, address):
    assert "tapis_waiters" in scrape(address).text


@pytest.mark.parametrize("address", ["198.51.100.7", "::ffff:198.51.100.7", None])
def test_so_do_exempt_addresses_and_a_unix_socket(scrape, address):
    assert "tapis_waiters" in scrape(address).text


@pytest.mark.parametrize(
    "address", [STRANGER, f"::ffff:{STRANGER}", "172.32.0.1", "100.64.0.1", "2001:db8::1", "2002:a01:203::", "unknown"]
)
def test_others_are_refused_whatever_they_claim(scrape, address):
    assert problem(scrape(address)) == problem(scrape(address, {"X-Forwarded-For": "127.0.0.1"})) == "acces-refuse"


@pytest.mark.parametrize("proxy", ["10.0.0.1", None])
@pytest.mark.parametrize(
    "headers",
    [
        [("X-Forwarded-For", "{}")],
        [("X-Forwarded-For", "10.0.0.2, {}:4711, 10.0.0.3")],
        [("X-Forwarded-For", "10.0.0.2"), ("X-Forwarded-For", "::ffff:{}")],
        [("X-Real-IP", "{}")],
        [("Forwarded", 'for=10.0.0.2, proto=https;For="[::ffff:{}]:4711";by=_proxy')],
    ],
)
def test_a_private_proxy_does_not_make_a_stranger_private(scrape, proxy, headers):
    stranger, neighbour = ([(name, text.format(ip)) for name, text in headers] for ip in (STRANGER, "10.0.0.9"))
    assert problem(scrape(proxy, stranger)) == "acces-refuse"
    assert scrape(proxy, neighbour).is_success


def test_a_failure_to_count_changes_no_answer(monkeypatch):
    monkeypatch.setattr(Histogram, "observe", lambda *_: 1 / 0)
    with serve("sqlite://") as server, server.client() as alice:
        assert alice.post("/parties").status_code == 201
        assert problem(alice.get("/nulle-part")) == "introuvable"


def test_nothing_is_written_in_a_folder_whose_name_another_user_has_taken(tmp_path, monkeypatch):
    tmp_path.chmod(0o1777)
    (folder := tmp_path / "metrics").mkdir()
    os.chown(folder, os.geteuid() or 1, -1)
    monkeypatch.setattr(os, "geteuid", lambda: folder.stat().st_uid + 1)
    monkeypatch.setenv(DIRECTORY_VARIABLE, str(folder))
    with pytest.raises(PermissionError, match="another user"):
        Metrics()
    assert not any(folder.iterdir())


@pytest.mark.slow
def test_the_metrics_come_back_after_a_cleaner_of_temporary_files(sqlite_url, tmp_path):
    with ServerProcess(sqlite_url, tmp_path, "--workers", "2") as server, Client(server.url) as alice:
        until(lambda: server.log.read_text().count("Application startup complete") == 2)
        alice.headers["Connection"] = "close"  # so that either worker may answer
        [folder] = tmp_path.glob("tapis-metrics-*")
        for clean in lambda: shutil.rmtree(folder), lambda: [path.unlink() for path in folder.glob("counter_*")]:
            clean()
            assert problem(alice.get("/nulle-part")) == "introuvable"
            assert alice.get("/metrics").is_success
            until(lambda: len(list(folder.glob("counter_*"))) == 2)
            assert [alice.post("/batailles").status_code for _ in range(10)] == [201] * 10
            until(lambda: 'tapis_games_created_total{jeu="bataille"} 10.0' in alice.get("/metrics").text)


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null"])
def test_another_sites_page_cannot_read_the_metrics_through_a_visitors_browser(scrape, origin):
    assert problem(scrape("127.0.0.1", {"Origin": origin})) == "acces-refuse"


def test_a_site_that_the_operator_has_named_reads_the_metrics():
    with serve("sqlite://", cors_origins="https://club.example") as server, server.client() as page:
        assert page.get("/metrics", headers={"Origin": "https://club.example"}).is_success
