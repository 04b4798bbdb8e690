"""Reading a whole table beside a running server."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Engine, Row, Select, tuple_

_PAGE = 500


def pages(engine: Engine, query: Select[*tuple[Any, ...]], keys: int = 1) -> Iterator[Sequence[Row[*tuple[Any, ...]]]]:
    """In descending order of the query's first `keys` columns, which must be unique together.

    Each page is a statement of its own: a long one would keep the database from reusing space.
    """
    key = list(query.selected_columns)[:keys]
    first = page = query.order_by(*(column.desc() for column in key)).limit(_PAGE)
    while True:
        with engine.connect() as connection:
            rows = connection.execute(page).all()
        yield rows
        if len(rows) < _PAGE:
            return
        page = first.where(tuple_(*key) < tuple_(*rows[-1][:keys]))


def scan(engine: Engine, query: Select[*tuple[Any, ...]], keys: int = 1) -> Iterator[Row[*tuple[Any, ...]]]:
    return (row for page in pages(engine, query, keys) for row in page)
