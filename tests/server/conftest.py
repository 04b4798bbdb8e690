import pytest

from tests.support.process import ServerProcess


@pytest.fixture(scope="session")
def process(new_database, tmp_path_factory):
    """`tapis serve` with two workers, shared by the tests that leave it running."""
    with ServerProcess(new_database(), tmp_path_factory.mktemp("server"), "--workers", "2") as process:
        yield process
