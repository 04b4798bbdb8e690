"""`tapis play`, with what a person types."""

from typer.testing import CliRunner

from app.cli.main import cli


def tapis_play(*arguments, typed=(), env=None, charset="utf-8"):
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner(charset).invoke(cli, ["play", *arguments], lines, env, catch_exceptions=False)
