import pytest

from tests.support.console import tapis_play


@pytest.fixture(autouse=True)
def _a_new_english_user(monkeypatch, tmp_path_factory):
    """Whoever runs the tests keeps their tokens, and their locale changes nothing."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def play(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    return lambda *arguments, **options: tapis_play(*arguments, "--url", server.url, **options)
