"""The tests see what users install: nothing that only the test tools bring may change how Tapis behaves."""

import subprocess
import sys
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

LIST_MODULES = """
import importlib, pkgutil, sys
before = set(sys.modules)
import app
for module in pkgutil.walk_packages(app.__path__, "app."):
    importlib.import_module(module.name)
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""
# Libraries import these if they are there, for features that Tapis does not use.
UNUSED_EXTRAS = {"click"}


def needed_by(name, extras=()):
    found = {canonicalize_name(name)}
    for requirement in map(Requirement, metadata.requires(name) or ()):
        if not requirement.marker or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            found |= needed_by(requirement.name, requirement.extras)
    return found


def test_tapis_loads_nothing_that_only_the_test_tools_install():
    modules = subprocess.check_output([sys.executable, "-c", LIST_MODULES], text=True).split()
    providers = metadata.packages_distributions()
    loaded = {canonicalize_name(name) for module in modules for name in providers.get(module, ())}
    assert "fastapi" in loaded
    assert loaded - needed_by("tapis-vert", ["postgres"]) - UNUSED_EXTRAS == set()
