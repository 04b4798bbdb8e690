"""A contest of 100,000 entrants: reading its ranking, playing in it, and closing it."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

from pydantic_core import from_json
from sqlmodel import Session

from app.jeux.mastermind.code import COULEURS
from app.service.identifiers import digest, new_token
from app.store import tallies
from app.store.bulk import insert_rows
from app.store.database import Database, begin
from app.store.tables.concours import ConcoursRow, places
from benchmarks.bench import Bench, client, table
from benchmarks.load import CONNECTIONS, Result, Script, measure, request, views
from benchmarks.process import ServerProcess

_ENTRANTS = 100_000
_RUNNING = 10_000
_MANCHES = 3


def _fill(database_url: str, concours_id: str, tokens: list[str]) -> None:
    """A place for each token. The second half have played every board, and the first half none."""
    database = Database(database_url)
    with database.reads.connect() as connection:
        begin(connection)
        session = Session(connection)
        contest = session.get_one(ConcoursRow, concours_id)
        rows = []
        for numero, token in enumerate(tokens, 1):
            scores = random.choices(range(1, contest.penalite + 1), k=_MANCHES) if numero > len(tokens) / 2 else []
            place = {"concours": concours_id, "numero": numero, "ordre": contest.ordre, "identity": digest(token)}
            place |= {"nom": str(numero), "nom_key": str(numero), "scores": " ".join(map(str, scores))}
            rows.append(place | {"total": sum(scores) or _MANCHES * contest.penalite})
        insert_rows(connection, places, rows)
        tallies.adjust(session, concours_id, Counter(int(str(row["total"])) for row in rows))
        contest.nb_participants = contest.dernier_numero = len(tokens)
        session.flush()
        connection.exec_driver_sql("COMMIT")
        for statement in (
            ["PRAGMA wal_checkpoint(TRUNCATE)"] if database.is_sqlite else ["VACUUM ANALYZE", "CHECKPOINT"]
        ):
            connection.exec_driver_sql(statement)
    database.close()


def _ranking(path: str, tokens: list[str]) -> Script:
    while True:
        yield request("GET", f"{path}/classement", token=random.choice(tokens)), True


def _guess(partie_id: str, token: str) -> bytes:
    return request("POST", f"/parties/{partie_id}/codes", {"jetons": random.choices(COULEURS[:6], k=4)}, token)


def _play(opening: str, body: object, tokens: Iterator[str]) -> Script:
    """Each token opens its boards and plays them out. Opening takes its time, but only moves count."""
    for token in tokens:
        for _ in range(_MANCHES):
            answer = yield request("POST", opening, body, token), False
            partie_id = from_json(answer)["id"]
            while b'"statut":"terminee"' not in answer:
                answer = yield _guess(partie_id, token), True


def _play_opened(boards: Iterator[tuple[str, str]]) -> Script:
    for partie_id, token in boards:
        while b'"statut":"terminee"' not in (yield _guess(partie_id, token), True):
            pass


def _open(server: ServerProcess, opening: str, body: object, tokens: Iterator[str], n: int) -> list[tuple[str, str]]:
    """A board for each of the next `n` tokens."""
    waiting, opened = [next(tokens) for _ in range(n)], []

    async def connection() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        while waiting:
            writer.write(request("POST", opening, body, token := waiting.pop()))
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
            opened.append((from_json(answer)["id"], token))
        writer.close()

    async def run() -> None:
        await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))

    asyncio.run(run())
    return opened


def _moves(bench: Bench, server: ServerProcess, path: str, tokens: Iterator[str]) -> list[list[object]]:
    solo = "/parties", {"regles": "solo", "joueurs": ["Alice"]}, (new_token() for _ in count())
    contest = f"{path}/parties", None, tokens

    def opened_first(opening: str, body: object, tokens: Iterator[str]) -> Result:
        boards = _open(server, opening, body, tokens, round(500 * (bench.seconds + 0.5)))
        return measure(server, partial(_play_opened, iter(boards)), bench.seconds)

    rows: list[list[object]] = []
    ways: dict[str, Callable[..., Result]] = {
        "Moves a second, opening each board included": lambda *how: measure(
            server, partial(_play, *how), bench.seconds
        ),
        "Moves a second, on boards opened beforehand": opened_first,
    }
    for label, run in ways.items():
        plain, ours = bench.in_turn({"solo": partial(run, *solo), "contest": partial(run, *contest)}).values()
        ratio, failures = f"{ours.rate / plain.rate:.0%}", plain.failures + ours.failures
        rows.append([label, f"{plain.rate:,.0f}", f"{ours.rate:,.0f}", ratio, failures])
    return rows


def _close(server: ServerProcess, path: str) -> tuple[float, float]:
    """The seconds that it takes, and those of the slowest move in other games meanwhile."""
    slowest = 0.0
    with client(server) as organiser, client(server) as player, ThreadPoolExecutor(1) as pool:
        start, closing = time.perf_counter(), pool.submit(organiser.post, f"{path}/cloture")
        while not closing.done():
            partie = player.post("/parties", json={"regles": "solo", "joueurs": ["Alice"]})
            move = player.post(f"/parties/{partie.json()['id']}/codes", json={"jetons": "1122"})
            slowest = max(slowest, partie.elapsed.total_seconds(), move.elapsed.total_seconds())
        assert closing.result().json()["concours"]["graine"]
    return time.perf_counter() - start, slowest


def concours(bench: Bench) -> None:
    for name, new_database in bench.databases.items():
        tokens = [new_token() for _ in range(_ENTRANTS)]
        with ServerProcess(url := new_database(), bench.folder, "--workers", "2") as server:
            with client(server) as organiser:
                path = organiser.post("/concours", json={"manches": _MANCHES}).headers["location"]
            _fill(url, path.rpartition("/")[2], tokens)
            reads: dict[str, Callable[[], Script]] = {"view": views, "ranking": partial(_ranking, path, tokens)}
            view, ranking = bench.in_turn(
                {label: partial(measure, server, script, 0.3, 1) for label, script in reads.items()}
            ).values()
            figures = f"{view.p50:.2f}", f"{ranking.p50:.2f}", f"{ranking.p50 / view.p50:.1f} ×"
            rows: list[list[object]] = [["A view, and the ranking with `moi`, ms", *figures, ranking.failures]]
            fresh = iter(tokens[: _ENTRANTS // 2])
            rows += _moves(bench, server, path, fresh)
            table(f"A contest of {_ENTRANTS:,} on {name}", "| Ordinary | Contest | Ratio | failed", rows)
            _open(server, f"{path}/parties", None, fresh, _RUNNING)
            seconds, slowest = _close(server, path)
        print(
            f"\nClosing it with over {_RUNNING:,} boards running took {seconds:.1f} s. "
            f"The slowest request of another game meanwhile took {1e3 * slowest:.0f} ms."
        )
