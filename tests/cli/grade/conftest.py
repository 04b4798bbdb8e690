import pytest


@pytest.fixture
def folder(tmp_path):
    def fill(files):
        for name, content in files.items():
            (file := tmp_path / "bots" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "bots"

    return fill
