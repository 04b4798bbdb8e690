"""Subcommands that take the name of any game, as in `tapis play puissance4`."""

import re
from typing import Any

import typer
from typer.core import TyperGroup

from app.cli.errors import fail

NOM = "NOM"
"""The name under which a group registers, and its help shows, the command for a game of your own."""


class AnyJeu(TyperGroup):
    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return super().get_command(ctx, cmd_name.lower()) or super().get_command(ctx, NOM)


def nom_given(context: typer.Context) -> str:
    nom = (context.info_name or "").lower()
    if not re.fullmatch(r"[a-z0-9_]+", nom):
        fail(f"{nom} is not a game's nom. Give the nom first, then its file, as in: puissance4 --jeu FILE.", 2)
    return nom
