"""The manual's pages, and the examples in them that are marked for testing."""

import re

from app.jeux.custom.loading import load
from tests.support.tools import ROOT

PAGES = {path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]}
EXAMPLES = dict(re.findall(r"<!-- test: (\S+) -->\n```\w+\n(.*?)```", "".join(PAGES.values()), re.S))
PUISSANCE4, BATAILLE, WHIST = (
    ROOT / "docs" / "examples" / f"{name}.py" for name in ("puissance4", "grande_bataille", "whist")
)


def saved(name, folder):
    (file := folder / name).write_text(EXAMPLES[name], encoding="utf-8")
    return file


def jeu_in(file):
    [kind] = load([file])
    return kind.rules.definition.jeu
