"""The kept descriptions of the last release."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def read(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def write(name, description, depth=1):
    """Compact JSON, with a line for each entry down to `depth`, so that two releases can be diffed."""
    (FOLDER / f"{name}.json").write_text(_dumps(description, depth) + "\n", encoding="utf-8")


def _dumps(value, depth):
    if depth and isinstance(value, dict):
        return "{\n" + ",\n".join(f"{json.dumps(key)}:{_dumps(item, depth - 1)}" for key, item in value.items()) + "\n}"
    return json.dumps(value, separators=(",", ":"))
