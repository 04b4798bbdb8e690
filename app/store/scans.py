"""Reading a whole table without disturbing a running server."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Engine, Row, Select, tuple_

_PAGE = 500


def scan(engine: Engine, query: Select[*tuple[Any, ...]], keys: int = 1) -> Iterator[Row[*tuple[Any, ...]]]:
    """Yield the query's rows in descending order of its first `keys` columns, which must be unique together.

    Rows are read a page at a time, since one long statement would keep the database from reusing space.
    """
    key = list(query.selected_columns)[:keys]
    first = page = query.order_by(*(column.desc() for column in key)).limit(_PAGE)
    while True:
        with engine.connect() as connection:
            rows = connection.execute(page).all()
        yield from rows
        if len(rows) < _PAGE:
            return
        page = first.where(tuple_(*key) < tuple_(*rows[-1][:keys]))
