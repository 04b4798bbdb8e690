"""Reading class lists off the event loop."""

import time
from collections.abc import Awaitable, Iterator

from app.api.noms.columns import Row
from app.api.noms.files import Lines, is_archive, read_sheets
from app.api.noms.finding import find_noms
from app.jeux.exceptions import SaisieInvalideException
from app.store.batcher import Batch, Batcher

_File = tuple[bytes, str | None]
_Found = tuple[list[str], list[tuple[Row, str]]]


class ListReader:
    """One list at a time, since each may take megabytes. Workbooks are slow, so no text waits behind one."""

    def __init__(self) -> None:
        self._texts = Batcher("lists", _run, capacity=64, size=1, timeout=30)
        self._workbooks = Batcher("workbooks", _run, capacity=64, size=1, timeout=30)

    def read(self, data: bytes, content_type: str | None) -> Awaitable[_Found]:
        """The names, and each other row with the reason why it gave none."""
        return (self._workbooks if is_archive(data) else self._texts).submit((data, content_type))

    def close(self) -> None:
        self._texts.close()
        self._workbooks.close()


def _run(batch: Batch[_File]) -> list[_Found | SaisieInvalideException]:
    try:
        return [_read(*batch.items[0])]
    except SaisieInvalideException as refus:
        return [refus.with_traceback(None)]  # its frames hold the rows


def _read(data: bytes, content_type: str | None) -> _Found:
    sheets = {title: list(_rows(lines)) for title, lines in read_sheets(data, content_type).items()}
    noms, reasons = find_noms(sheets)
    return noms, [(row, reasons[row]) for rows in sheets.values() for row in rows if row in reasons]


def _rows(lines: Lines) -> Iterator[Row]:
    for number, cells in lines:
        start = time.thread_time()
        if (row := Row(number, cells)).cells:
            yield row
        time.sleep(3 * (time.thread_time() - start))  # while this thread computes, every other call waits for the GIL
