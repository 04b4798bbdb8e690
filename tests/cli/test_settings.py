import pytest

from app.main import create_app
from tests.support.operator import tapis


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        *((name, "DATABASE_URL") for name in ("DATABSE_URL", "DATABASE_URI", "DATABASEURL", "DATABASE", "DB_URL")),
        ("RETENTION", "RETENTION_DAYS"),
        ("CORS", "CORS_ORIGINS"),
        ("RATE_LIMITS", "RATE_LIMIT"),
        ("TIME_ZONE", "TIMEZONE"),
        ("SOLVEUR", "SOLVER"),
        ("SOVLER", "SOLVER"),
    ],
)
def test_a_near_miss_is_refused_with_the_real_name(name, meant, monkeypatch, sqlite_url):
    monkeypatch.setenv(f"TAPIS_{name}", "hunter2")
    result = tapis("admin", "stats", url=sqlite_url)
    [line] = result.stderr.splitlines()
    assert result.exit_code == 1
    assert f"Write TAPIS_{meant}," in line
    assert "hunter2" not in line
    with pytest.raises(ValueError, match=f"Write TAPIS_{meant},"):
        create_app()


def test_what_a_platform_sets_only_gets_a_warning(monkeypatch, caplog):
    endings = ["PORT", "SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP", "PORT_8000_TCP", "PORT_8000_TCP_ADDR"]
    names = [f"{service}{ending}" for service in ("", "DB_", "DATABASE_", "RATE_LIMIT_") for ending in endings]
    names += ["NAME", "HOST", "URL", "SERVER", "VERSION", "DB_PASSWORD", "ENV_DATABASE_URL"]
    for name in names:
        monkeypatch.setenv(f"TAPIS_{name}", "1")
    create_app()
    assert {message.split()[0] for message in caplog.messages} == {f"TAPIS_{name}" for name in names}
