import pytest

from gate_support import Project, small_bundle_in
from harness.common import shipped


@pytest.fixture
def small_bundle(tmp_path):
    with small_bundle_in(tmp_path):
        yield shipped


@pytest.fixture
def project(tmp_path, small_bundle):
    return Project(tmp_path)
