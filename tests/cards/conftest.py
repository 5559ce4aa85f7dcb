import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keep imported cards away from the user's own."""
    monkeypatch.setenv("MTGASP_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"
