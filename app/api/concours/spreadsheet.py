"""A contest's ranking as CSV."""

import asyncio
import codecs
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence

from app.service.concours import vue
from app.service.concours.contests import Contests
from app.store.tables.concours import ConcoursRow

_COLUMNS = ("rang", "numero", "nom", "total", "manches_jouees", "manches_trouvees", "moyenne")
_CELLS = 5_000  # at a time
# Also after a separator, since a spreadsheet that expects the other one starts a cell there.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])""")
_NEEDS_QUOTES = re.compile(r'[,;"\r\n]')


async def spreadsheet(contests: Contests, concours: ConcoursRow, separator: str) -> AsyncIterator[bytes]:
    """Reads every place first, so that a failure is an error rather than half a file."""
    by_total: dict[int, list[str]] = defaultdict(list)
    size, after = _CELLS // (len(_COLUMNS) + concours.manches), 0
    while True:
        places = await contests.read(vue.by_numero, concours.id, after, size)
        for total, after, nom, scores in places:
            by_total[total].append(as_line(_cells(concours, after, nom, total, scores, separator), separator))
        if len(places) < size:
            break

    async def chunks() -> AsyncIterator[bytes]:
        header = [*_COLUMNS, *(f"manche_{n + 1}" for n in range(concours.manches))]
        yield codecs.BOM_UTF8 + as_line(header, separator).encode()
        rang = 1
        for total in sorted(by_total):
            lines = by_total.pop(total)
            for start in range(0, len(lines), size):
                chunk = "".join([f"{rang}{separator}{line}" for line in lines[start : start + size]])
                await asyncio.sleep(0)
                yield chunk.encode()
            rang += len(lines)

    return chunks()


def _cells(concours: ConcoursRow, numero: int, nom: str, total: int, scores: str, separator: str) -> list[object]:
    jouees, trouvees, moyenne = vue.summary(concours, total, scores)
    mean = as_decimal(moyenne, separator)
    # Once it is closed, boards never played show their score too, so that a line adds up to its total.
    unplayed = [concours.penalite if concours.settled else ""] * (concours.manches - jouees)
    return [numero, as_text(nom), total, jouees, trouvees, mean, *scores.split(), *unplayed]


def as_text(text: str) -> str:
    """Somebody's text, which must not run as a formula."""
    return _FORMULA.sub(r"\1'", text)


def as_decimal(number: float | None, separator: str) -> str:
    return "" if number is None else str(number).replace(".", "," if separator == ";" else ".")


def as_line(cells: Sequence[object], separator: str) -> str:
    """Some spreadsheets split on both separators, so a cell that holds either is quoted. `csv` quotes for only one."""
    texts = ["" if cell is None else str(cell) for cell in cells]
    return separator.join('"' + t.replace('"', '""') + '"' if _NEEDS_QUOTES.search(t) else t for t in texts) + "\r\n"
