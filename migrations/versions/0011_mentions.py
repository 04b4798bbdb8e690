"""Indexes from a name to the games and stored answers that show it, and one row for each rated game of the day."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from app.store.packing import decompress, unpacked

revision = "0011"
down_revision = "0010"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")
_CORRUPT = (ValueError, LookupError, TypeError, AttributeError, zlib.error)  # a corrupt row must not stop the upgrade


def upgrade() -> None:
    mentions = op.create_table(
        "mentions",
        sa.Column("partie_id", _KEY, primary_key=True),
        sa.Column("owner", _KEY, primary_key=True),
        sa.Column("numero", sa.Integer, primary_key=True),
        sa.Column("nom", sa.Text),
        sa.Column("deleted_at", sa.Double),
        sqlite_with_rowid=False,
    )
    for find in _boards_and_rematches, _departures:
        for found in find():
            op.bulk_insert(
                mentions, [dict(zip(("partie_id", "owner", "numero", "nom"), r, strict=True)) for r in found]
            )
    op.create_index("ix_mentions_owner", "mentions", ["owner"])
    _index_where_set("ix_mentions_deleted", "mentions", "deleted_at")
    _index_receipts()
    _one_row_for_each_rated_game()
    _postpone_stuck_challenges()
    # A rematch that was deleted stayed on offer.
    op.execute(
        "UPDATE participants SET revanche = NULL "
        "WHERE revanche IS NOT NULL AND NOT EXISTS (SELECT 1 FROM parties WHERE id = participants.revanche)"
    )


def _pages(table: str, keys: list[str], column: str, where: str = "TRUE") -> Iterator[list[Any]]:
    columns: list[Any] = [sa.column(name) for name in keys]
    query = sa.select(*columns, sa.column(column)).select_from(sa.table(table)).where(sa.text(f"({where})"))
    page = first = query.order_by(*columns).limit(2000)
    while rows := op.get_bind().execute(page).all():
        yield list(rows)
        page = first.where(sa.tuple_(*columns) > sa.tuple_(*rows[-1][:-1]))


def _boards_and_rematches() -> Iterator[list[tuple[str, str, int, None]]]:
    """Only a board's snapshot ties it to a place that has been removed."""
    for page in _pages("parties", ["id"], "snapshot", "statut = 'en_attente' OR (jeu = 'mastermind' AND NOT publique)"):
        found = []
        for partie_id, snapshot in page:
            with suppress(*_CORRUPT):
                dossier = json.loads(unpacked(snapshot))["dossier"]
                owners = {kept["identity"] for kept in dossier.get("gardes", ()) if not kept["defi"]}
                owners |= {"{concours}/{numero}".format(**dossier["board"])} if "board" in dossier else set()
                found += [(partie_id, owner, 0, None) for owner in owners]
        yield found


def _departures() -> Iterator[list[tuple[str, str, int, str]]]:
    """The names of players who gave a seat back. Who they were is no longer known, but a search finds the name."""
    numbers = iter(range(-2, -(2**31), -1))  # no game's version is negative, so these never meet a later row
    for table, where in ("evenements", "contenu LIKE '%retirer_joueur%'"), ("archives", "TRUE"):
        for page in _pages(table, ["partie_id", "numero"], "contenu", where):
            found = []
            for partie_id, _, stored in page:
                with suppress(*_CORRUPT):
                    rows = decompress(stored).decode().split("\n")[3:] if table == "archives" else [stored]
                    events = [event for row in rows if "retirer_joueur" in row for event in json.loads(row)]
                    names = {event["nom"] for event in events if event["type"] == "retirer_joueur"}
                    found += [(partie_id, "", next(numbers), nom) for nom in names]
            yield found


def _index_receipts() -> None:
    op.add_column("receipts", sa.Column("subject", _KEY))
    op.add_column("receipts", sa.Column("profil", _KEY))
    invited = op.get_bind().execute(sa.text("SELECT invitation, concours, numero FROM places WHERE invitation > ''"))
    places = {invitation: f"{concours}/{numero}" for invitation, concours, numero in invited}
    update = sa.text('UPDATE receipts SET subject = :subject, profil = :profil WHERE "key" = :key')
    for page in _pages("receipts", ["key"], "body"):
        op.get_bind().execute(update, [{"key": key, **_shown_by(body, places)} for key, body in page])
    for column in "subject", "profil":
        _index_where_set(f"ix_receipts_{column}", "receipts", column)


def _shown_by(body: bytes, places: dict[str, str]) -> dict[str, str | None]:
    with suppress(*_CORRUPT):
        match json.loads(zlib.decompress(body)):
            case {"partie": {"id": partie_id}}:
                return {"subject": partie_id, "profil": None}
            case {"concours": {"id": concours, "moi": {"numero": numero, "profil": profil}}}:
                return {"subject": f"{concours}/{numero}", "profil": profil}
            case {"concours": {"id": concours}} | {"id": concours, "manches": _}:
                return {"subject": f"{concours}/", "profil": None}
            case {"profil": {"id": profil}}:
                return {"subject": None, "profil": profil}
            case {"invitation": invitation}:
                return {"subject": places.get(invitation), "profil": None}
    return {"subject": None, "profil": None}


def _one_row_for_each_rated_game() -> None:
    counted = op.get_bind().execute(sa.text("SELECT jour, profils, parties FROM rencontres")).all()
    op.drop_table("rencontres")
    rencontres = op.create_table(
        "rencontres",
        sa.Column("partie_id", _KEY, primary_key=True),
        sa.Column("profils", _KEY, nullable=False),
        sa.Column("jour", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_rencontres_profils", "rencontres", ["profils", "jour"])
    rows = [  # the games' ids were not kept, so any unique text stands in for them
        {"partie_id": f"{jour} {profils} {n}", "profils": profils, "jour": jour}
        for jour, profils, parties in counted
        for n in range(min(parties, 3))
    ]
    op.bulk_insert(rencontres, rows)


def _postpone_stuck_challenges() -> None:
    """A challenge to a profile that has been erased could no longer be accepted. The server will now decline it."""
    op.execute("CREATE TEMPORARY TABLE old_to_unlist AS SELECT * FROM to_unlist")  # SQLite cannot change a primary key
    op.drop_table("to_unlist")
    columns = (sa.Column(name, _KEY, primary_key=True) for name in ("jeu", "partie_id", "identity"))
    op.create_table("to_unlist", *columns, sqlite_with_rowid=False)
    op.execute(
        "INSERT INTO to_unlist SELECT jeu, partie_id, '' FROM old_to_unlist UNION ALL "
        "SELECT jeu, partie_id, token_hash FROM participants WHERE defi IS NOT NULL AND NOT EXISTS "
        "(SELECT 1 FROM tokens WHERE hash = participants.token_hash AND profil IS NOT NULL)"
    )
    op.drop_table("old_to_unlist")


def _index_where_set(name: str, table: str, column: str) -> None:
    where = sa.text(f"{column} IS NOT NULL")
    op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)
