"""Brings every catalogue in step with the source, for `make locale`. Name a language to start its catalogue."""

import ast
import sys
from collections.abc import Iterator

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from app.locale import FOLDER, LANGUAGES, catalogue_path

_TEMPLATES = {"Message": 1, "Message.plural": 2}  # how many of the first arguments


def extract() -> Catalog:
    """Every message in the source. Babel's own extractor misses one that is the parameter of another."""
    found = Catalog()
    for path in sorted(FOLDER.parent.rglob("*.py")):
        where = path.relative_to(FOLDER.parents[1]).as_posix()
        for templates in _templates(ast.parse(path.read_bytes()), where):
            found.add(templates if len(templates) > 1 else templates[0], locations=[(where, 0)])
    return found


def _templates(module: ast.Module, where: str) -> Iterator[tuple[str, ...]]:
    calls = [node for node in ast.walk(module) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if count := _TEMPLATES.get(ast.unparse(call.func)):
            try:
                yield tuple(map(ast.literal_eval, call.args[:count]))
            except ValueError:
                raise SystemExit(f"{where}:{call.lineno}: write a Message's template as a literal") from None


def update(language: str, source: Catalog) -> None:
    path = catalogue_path(language)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        catalogue = Catalog(path.stem, project="Tapis", header_comment="# Tapis's messages.", fuzzy=False)
    catalogue.update(source, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    left = [message for message in catalogue if message.id and (message.fuzzy or not all(_forms(message.string)))]
    print(f"{path.name}: {len(left)} of {len(catalogue)} messages to translate or check")


def _forms(string: object) -> tuple[object, ...]:
    return tuple(string) if isinstance(string, tuple | list) else (string,)


if __name__ == "__main__":
    messages = extract()
    for name in dict.fromkeys([*LANGUAGES[1:], *sys.argv[1:]]):
        update(name, messages)
