"""How large and how slow a request may be, with no proxy in front."""

import socket
from contextlib import suppress
from http.client import HTTPResponse

import httpx
import pytest

from app.api.http import protocol
from app.api.http.body import BODY_MAX
from tests.support.client import problem
from tests.support.server import serve, until

POST = b"POST /parties HTTP/1.1\r\nHost: tapis\r\n"


@pytest.fixture(scope="module")
def server():
    with serve("sqlite://") as server:
        yield server


@pytest.fixture
def connection(server):
    with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), 5) as connection:
        yield connection


def exchange(connection, request):
    with suppress(ConnectionError):  # the server need not hear it all
        connection.sendall(request)
    response = HTTPResponse(connection)
    response.begin()
    return httpx.Response(response.status, headers=response.getheaders(), content=response.read())


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


@pytest.mark.parametrize(
    "head",
    [POST + b"X: " + b"a" * 40_000, POST + b"X: a\r\n" * 300, b"GET /" + b"a" * 40_000, b"\r\n" * 600_000],
    ids=["one header", "many headers", "URL", "blank lines"],
)
def test_a_head_that_is_too_large_is_refused_before_it_ends(connection, head):
    assert problem(exchange(connection, head)) == "en-tetes-trop-grands"
    assert is_closed(connection)


def test_the_limit_is_on_each_head_and_not_on_the_connection(connection):
    request = POST + b"Cookie: " + b"a" * 30_000 + b"\r\nContent-Length: 60000\r\n\r\n" + b"{}".rjust(60_000)
    assert [exchange(connection, request).status_code for _ in range(20)] == [201] * 20


@pytest.mark.parametrize("part", [b"POS", POST, POST + b"Content-Length: 2\r\n\r\n{"], ids=["line", "head", "body"])
def test_a_request_that_is_never_finished_is_refused(connection, monkeypatch, part):
    monkeypatch.setattr(protocol, "REQUEST_TIMEOUT", 0.05)
    assert problem(exchange(connection, part)) == "requete-trop-lente"
    assert is_closed(connection)


def test_a_trickle_does_not_put_the_deadline_off(connection, monkeypatch):
    monkeypatch.setattr(protocol, "REQUEST_TIMEOUT", 0.1)
    connection.sendall(POST + b"X: ")
    connection.settimeout(0.02)
    for _ in range(200):
        with suppress(TimeoutError):
            assert connection.recv(12) == b"HTTP/1.1 408"
            return
        connection.sendall(b"a")
    pytest.fail("the server is still listening")


def test_a_long_poll_is_not_a_slow_request(alice, monkeypatch):
    path = alice.create("/parties")  # its head and body come apart, maybe by more than the limit
    monkeypatch.setattr(protocol, "REQUEST_TIMEOUT", 0.05)
    assert alice.vue(path, attendre=0.2)["statut"] == "en_attente"


def test_a_client_that_never_reads_its_answers_is_cut_off(connection, monkeypatch):
    monkeypatch.setattr(protocol, "SEND_TIMEOUT", 0.05)
    connection.sendall(b"GET /static/swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: tapis\r\n\r\n" * 30)

    def is_reset():
        with suppress(ConnectionError):
            connection.send(b"\r\n")
            return False
        return True

    until(is_reset)


def test_a_length_may_have_any_number_of_leading_zeros(connection):
    response = exchange(connection, POST + b"Content-Length: " + b"0" * 4_400 + b"17\r\n\r\n" + b'{"publique":true}')
    assert response.json()["partie"]["publique"]


@pytest.mark.parametrize(("size", "status"), [(5_000, 201), (BODY_MAX, 201), (BODY_MAX + 1, 413)])
def test_a_body_is_judged_by_its_size_and_not_by_its_chunks(connection, size, status):
    chunks = b"".join(b"1\r\n%c\r\n" % byte for byte in b"{}".rjust(size))
    assert (
        exchange(connection, POST + b"Transfer-Encoding: chunked\r\n\r\n" + chunks + b"0\r\n\r\n").status_code == status
    )


@pytest.mark.parametrize(
    ("origins", "origin", "allowed"),
    [
        ("*", "https://a.example", "*"),
        ("*", None, "*"),  # it may be in the part that was never read
        ("https://a.example", "https://a.example", "https://a.example"),
        ("https://a.example", "https://b.example", None),
    ],
)
def test_the_parser_s_refusals_are_dated_and_can_be_read_by_the_same_pages(monkeypatch, origins, origin, allowed):
    start = POST + (f"Origin: {origin}\r\n".encode() if origin else b"")
    ends = {
        431: b"X: " + b"a" * 40_000,
        413: b"Transfer-Encoding: chunked\r\n\r\n1;" + b"a" * 2_200_000,
        400: b"Content-Length: many\r\n\r\n",
        408: b"X: a",
    }
    with serve("sqlite://", cors_origins=origins) as server:
        for status, end in ends.items():
            monkeypatch.setattr(protocol, "REQUEST_TIMEOUT", 0.05 if status == 408 else 10)
            with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), 5) as connection:
                response = exchange(connection, start + end)
            assert (response.status_code, response.headers.get("access-control-allow-origin")) == (status, allowed)
            assert response.headers["date"].endswith("GMT")
            assert response.headers["connection"] == "close"
            assert not allowed or "Date" in response.headers["access-control-expose-headers"]


def test_a_client_that_has_closed_its_own_side_is_still_answered(server):
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), 5) as connection:
            connection.sendall(b"GET /regles HTTP/1.1\r\nHost: tapis\r\n\r\n")
            connection.shutdown(socket.SHUT_WR)
            assert exchange(connection, b"").status_code == 200


@pytest.mark.parametrize(
    "head",
    [POST + b"X: a\r\n" * 200, b"GET /" + b"a" * 2048 + b" HTTP/1.1\r\n", POST + b"X: " + b"a" * 33_000 + b"\r\n"],
    ids=["201 headers", "a path of 2,049 bytes", "33 kB"],
)
def test_a_head_just_past_a_limit_is_refused_though_it_arrives_whole(connection, head):
    assert problem(exchange(connection, head + b"\r\n")) == "en-tetes-trop-grands"


@pytest.mark.parametrize(
    ("head", "status"),
    [(POST + b"X: a\r\n" * 199, 201), (b"GET /" + b"a" * 2047 + b" HTTP/1.1\r\n", 404)],
    ids=["200 headers", "a path of 2,048 bytes"],
)
def test_a_head_at_a_limit_is_served(connection, head, status):
    assert exchange(connection, head + b"\r\n").status_code == status


def test_a_query_may_hold_accents_as_curl_sends_them(connection, alice):
    alice.put("/moi", json={"pseudo": "Léa"})
    response = exchange(connection, "GET /profils?pseudo=Léa HTTP/1.1\r\nHost: tapis\r\n\r\n".encode())
    assert response.status_code == 200
    assert "Léa" in response.text


def test_a_request_that_is_not_http_gets_advice(connection):
    response = exchange(connection, b"GET /profils?pseudo=Jean Luc HTTP/1.1\r\nHost: tapis\r\n\r\n")
    assert response.status_code == 400
    assert "%20" in response.text
