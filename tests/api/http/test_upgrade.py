"""`curl --http2` and Java offer to upgrade with every request. The offer is declined, and the body is kept."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPResponse

import pytest

from tests.support.client import Client
from tests.support.process import ServerProcess
from tests.support.tools import program

pytestmark = pytest.mark.slow

UVICORN = (sys.executable, "-m", "uvicorn", "app.main:app")
BODY = b'{"regles":"solo","joueurs":["Alice"]}'
HEAD = b"POST /parties HTTP/1.1\r\nHost: tapis\r\nConnection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\n"
SIZED = HEAD + b"Content-Length: %d\r\n\r\n%b" % (len(BODY), BODY)
CHUNKED = HEAD + b"Transfer-Encoding: chunked\r\n\r\n5\r\n%b\r\n%x\r\n%b\r\n0\r\n\r\n" % (
    BODY[:5],
    len(BODY) - 5,
    BODY[5:],
)
FRAMINGS = pytest.mark.parametrize(
    "message", [SIZED, CHUNKED, SIZED.replace(b"h2c", b"TLS/1.2")], ids=["sized", "chunked", "tls"]
)


@pytest.fixture(scope="module")
def tapis(tmp_path_factory):
    with ServerProcess("sqlite://", tmp_path_factory.mktemp("tapis")) as server:
        yield server


@pytest.fixture(scope="module")
def uvicorn(tmp_path_factory):
    with ServerProcess(
        "sqlite://", tmp_path_factory.mktemp("uvicorn"), "--http", "httptools", command=UVICORN
    ) as server:
        yield server


@contextmanager
def connect(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield connection


def receive(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.loads(response.read())


def regles(connection):
    status, answer = receive(connection)
    assert status == 201, answer
    return answer["partie"]["regles"]["nom"]


def curl(url, *options):
    command = [program("curl"), "-sS", "--http2", "--noproxy", "*", url, *options]
    return json.loads(subprocess.run(command, capture_output=True, check=True, timeout=20).stdout)


@pytest.mark.parametrize("header", ["Accept: */*", "Transfer-Encoding: chunked", "Expect: 100-continue"])
def test_curl_creates_the_game_that_it_asks_for_and_plays_its_body_not_the_draft(tapis, header):
    created = curl(f"{tapis.url}/parties", "-H", header, "-d", BODY)
    assert created["partie"]["regles"]["nom"] == "solo"
    path = f"/parties/{created['id']}"
    with Client(tapis.url, created["token"]) as alice:
        for _ in range(4):
            alice.do(path, "jetons", couleur="NOIR")
    played = curl(f"{tapis.url}{path}/codes", "-H", header, "--oauth2-bearer", alice.token, "-d", '{"jetons":"1111"}')
    assert played["jetons"] == ["ROUGE"] * 4


@FRAMINGS
def test_the_body_is_kept_wherever_the_packets_are_cut_and_the_connection_stays_open(tapis, message):
    with connect(tapis) as connection, Client(tapis.url) as other:
        for cut in range(1, len(message)):
            connection.sendall(message[:cut])
            other.get("/problemes/introuvable")  # by its answer, the server has read the first part
            connection.sendall(message[cut:])
            assert regles(connection) == "solo", cut


def test_pipelined_requests_each_keep_their_body(tapis):
    last = b"GET /health HTTP/1.1\r\nHost: tapis\r\nConnection: close, Upgrade\r\nUpgrade: h2c\r\n\r\n"
    with connect(tapis) as connection, connection.makefile("rb") as answers:
        connection.sendall(SIZED + CHUNKED + SIZED + last)
        text = answers.read()
    assert (text.count(b'"nom":"solo"'), text.count(b'"status":"ok"')) == (3, 1)


def test_a_client_that_expects_a_go_ahead_gets_one(tapis):
    with connect(tapis) as connection:
        connection.sendall(HEAD + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(BODY))
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(BODY)
        assert regles(connection) == "solo"


@FRAMINGS
def test_under_bare_uvicorn_a_dropped_body_is_a_400(uvicorn, message):
    with connect(uvicorn) as connection:
        connection.sendall(message)
        status, answer = receive(connection)
    assert status == 400
    assert "no Upgrade header" in answer["detail"]


@pytest.mark.parametrize("length", [b"", b"Content-Length: 0\r\n"])
def test_an_offer_with_no_body_is_still_no_body(tapis, uvicorn, length):
    for server in tapis, uvicorn:
        with connect(server) as connection:
            connection.sendall(HEAD + length + b"\r\n")
            assert regles(connection) == "classique"


@pytest.mark.parametrize("framing", ["Content-Length: 20", "Transfer-Encoding: chunked"])
def test_a_body_that_never_comes_plays_no_move(tapis, framing):
    with Client(tapis.url) as alice:
        path = alice.create("/batailles", joueurs=["A", "B"])
        with connect(tapis) as connection:
            head = f"POST {path}/tour HTTP/1.1\r\nHost: tapis\r\nAuthorization: Bearer {alice.token}\r\n{framing}\r\n"
            connection.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
            assert b"100 Continue" in connection.recv(100)  # the route is now waiting for the body
            connection.shutdown(socket.SHUT_WR)
            assert connection.recv(100) == b""
        assert alice.do(path, "tour")["plis"][0]["tour"] == 1


def test_bare_uvicorn_keeps_the_body_with_its_other_parser(tmp_path):
    with ServerProcess("sqlite://", tmp_path, "--http", "h11", command=UVICORN) as server:
        assert curl(f"{server.url}/parties", "-d", BODY)["partie"]["regles"]["nom"] == "solo"
