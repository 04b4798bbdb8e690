"""A released command line or TAPIS_* variable still works, with the same defaults.

To record a release: python -m tests.released.test_commands
"""

import json

import pytest
from typer.main import get_command

from app.cli.main import cli
from app.settings import Settings
from tests.released import records


def describe():
    return json.loads(json.dumps(dict([*commands("tapis", get_command(cli)), *settings()]), default=str))


def commands(path, command):
    """An option is described under each of its spellings, and an argument under its position."""
    yield path, {}
    arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
    for parameter in command.params:
        facts = {"required": True} if parameter.required else {"default": parameter.default}
        if parameter.multiple or parameter.nargs == -1:
            facts["repeats"] = True
        if parameter in arguments:
            yield f"{path} <{arguments.index(parameter) + 1}>", facts
        else:
            for flag in parameter.opts + parameter.secondary_opts:
                yield f"{path} {flag}", facts | {"takes_value": not parameter.is_flag}
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{path} {name}", inner)


def settings():
    for name, field in Settings.model_fields.items():
        variable = field.validation_alias or Settings.model_config["env_prefix"] + name
        default = field.get_default(call_default_factory=True)
        yield variable.upper(), {"required": True} if field.is_required() else {"default": default}


def breaks(old, new):
    for name, facts in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        for key, value in facts.items():
            if key != "required" and new[name].get(key) != value:
                yield f"{name}: {key} was {value} and is {new[name].get(key)}"
    for name, facts in new.items():
        command = name.rpartition(" ")[0]
        if facts.get("required") and not old.get(name, {}).get("required") and (not command or command in old):
            yield f"{name} is now required"


def test_nothing_released_has_gone():
    found = "\n".join(breaks(records.read("commands"), describe()))
    assert not found, found


# The guard itself


def breaks_after(changes):
    old = records.read("commands")
    return list(breaks(old, {name: facts for name, facts in (old | changes).items() if facts is not None}))


@pytest.mark.parametrize(
    ("name", "facts", "said"),
    [
        ("tapis simulate", None, " is gone"),
        ("tapis verify <1>", None, " is gone"),
        ("tapis play bataille -b", None, " is gone"),
        ("tapis serve --port", {"default": 80, "takes_value": True}, ": default was 8000 and is 80"),
        ("tapis serve --access-log", {"default": False, "takes_value": True}, ": takes_value was False and is True"),
        ("tapis play bataille --nom", {"default": None, "takes_value": True}, ": repeats was True and is None"),
        ("tapis verify --empreinte", {"required": True, "repeats": True, "takes_value": True}, " is now required"),
        ("tapis serve <1>", {"required": True}, " is now required"),
        ("TAPIS_MAX_QUEUE", None, " is gone"),
        ("TAPIS_RETENTION_DAYS", {"default": 30}, ": default was 0 and is 30"),
        ("TAPIS_SECRET", {"required": True}, " is now required"),
    ],
)
def test_a_break_is_named(name, facts, said):
    assert breaks_after({name: facts}) == [name + said]


@pytest.mark.parametrize(
    "changes",
    [
        {"tapis serve --port": {"default": 8000, "repeats": True, "takes_value": True}},
        {"tapis verify <1>": {"default": "-", "repeats": True}},
        {"tapis serve -p": {"default": 8000, "takes_value": True}},
        {"tapis nouveau": {}, "tapis nouveau <1>": {"required": True}},
        {"TAPIS_NOUVEAU": {"default": 1}},
    ],
)
def test_a_compatible_change_passes(changes):
    assert not breaks_after(changes)


if __name__ == "__main__":
    records.write("commands", describe())
