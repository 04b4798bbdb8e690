"""Programs and data from outside the project, which a test may have to do without."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def missing(what, why="is not installed"):
    if os.environ.get("TESTS_REQUIRE_TOOLS"):
        pytest.fail(f"{what} {why}")
    pytest.skip(f"{what} {why}")


def program(*names):
    """The path of the first of these programs that is installed."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None) or missing(names[0])


def outside(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        missing(name, "is outside test data, and is not beside this checkout")
    return path


def reference(name):
    return outside(f"reference/{name}").read_text(encoding="utf-8")
