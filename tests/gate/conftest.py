import pytest

from gate_support import Project, write_cases
from harness.common import shipped


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def small_bundle(tmp_path, monkeypatch):
    """Stands in for the shipped cases and baseline."""
    monkeypatch.setattr(shipped, "CASES", write_cases(tmp_path / "bundle/cases/relu.yaml", "a", "c").parent)
    monkeypatch.setattr(shipped, "BASELINE", tmp_path / "bundle/baseline")
    shipped.BASELINE.mkdir()
    return shipped
