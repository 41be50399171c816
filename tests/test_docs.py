"""The manual's examples run."""

import re
import shlex

import pytest

from harness.cases.edges import families
from harness.cases.load import load_cases
from harness.cases.schema import CaseModel, TensorModel
from harness.project.settings import Settings, load_settings
from support import ROOT, opconform

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/cases.md"])
def test_the_example_cases_load(tmp_path, page):
    for number, text in enumerate(blocks(page, "yaml")):
        (tmp_path / f"{number}.yaml").write_text(text)
    ids = {case.id for case in load_cases([tmp_path])}
    assert ids and ids >= set(re.findall(r"`(\w+/(?:ranks|mine)\[.*?\])`", (ROOT / page).read_text()))


def test_the_example_settings_load(tmp_path):
    (tmp_path / "pyproject.toml").write_text(*blocks("docs/cases.md", "toml"))
    assert load_settings(tmp_path).targets == ("torch", "jax:jit")


def test_every_key_family_and_setting_is_described():
    page = (ROOT / "docs/cases.md").read_text().replace("no-baseline", "no_baseline")
    names = [*CaseModel.model_fields, *TensorModel.model_fields, *families(), *Settings.model_fields]
    assert [name for name in names if not re.search(rf"`{name}[`:]|^{name} =", page, re.MULTILINE)] == []


def test_a_third_party_adds_an_operator_and_a_target(tmp_path):
    page = "docs/extending.md"
    for text in blocks(page, "python") + blocks(page, "yaml"):
        (tmp_path / text.split()[1]).write_text(text)
    commands = blocks(page, "console")
    assert len(commands) == 2
    for command in commands:
        result = opconform(*shlex.split(command)[2:], cwd=tmp_path)
        assert result.returncode == 0 and re.search(r"\d\d (pass|in part)", result.stdout), result.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
