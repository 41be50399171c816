import os

import pytest

from harness.targets.pip_settings import pip_settings


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """An empty home and cache, and no settings. Nothing is in reach but what a test puts in `tmp_path`."""
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_", "XDG_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    for name in ("HOME", "PYENV_ROOT", "PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("OPCONFORM_CONDA_CHANNEL", (tmp_path / "channel").as_uri())
    (tmp_path / "index").mkdir()
    monkeypatch.setenv("PIP_INDEX_URL", (tmp_path / "index").as_uri())
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)  # pip then reads no file
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    pip_settings.cache_clear()
    yield monkeypatch
    pip_settings.cache_clear()
