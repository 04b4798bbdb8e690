"""Reading class lists off the event loop."""

from collections.abc import Awaitable, Sequence

from app.class_lists.files import is_archive, read_sheets
from app.class_lists.names import ClassList, find_names
from app.jeux.exceptions import SaisieInvalideException
from app.store.batcher import Batch, Batcher


class ListReader:
    """One list at a time, since each may take megabytes. Workbooks are slow, so no text waits behind one."""

    def __init__(self) -> None:
        self._texts = Batcher("lists", _run, capacity=64, size=1, timeout=30)
        self._workbooks = Batcher("workbooks", _run, capacity=64, size=1, timeout=30)

    def read(self, data: bytes, charset: str, columns: Sequence[int]) -> Awaitable[ClassList]:
        """`columns` count from 0. If there are none, the reader finds the name's columns itself."""
        return (self._workbooks if is_archive(data) else self._texts).submit((data, charset, columns))

    def close(self) -> None:
        self._texts.close()
        self._workbooks.close()


def _run(batch: Batch[tuple[bytes, str, Sequence[int]]]) -> list[ClassList | SaisieInvalideException]:
    data, charset, columns = batch.items[0]
    try:
        return [find_names(read_sheets(data, charset), columns)]
    except SaisieInvalideException as refusal:
        return [refusal.with_traceback(None)]  # its frames hold the rows
