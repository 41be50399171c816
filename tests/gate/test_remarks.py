"""A failure's impact, and the bundled finding that it resembles."""

import io

import numpy as np
import pytest
from rich.console import Console

from gate_support import judged, no_result
from harness.engine.run import execute
from harness.project.settings import Settings
from harness.report import summary, terminal
from support import case, normal


def scaled(factor):
    return lambda loaded: judged(loaded, lambda y: np.nan_to_num(y * factor))


@pytest.mark.parametrize(
    ("x", "rows", "impact"),
    [
        ("{shape: [9], random: normal}", scaled(1.5), "high"),
        ("[1, inf]", no_result("crash"), "high"),
        ("[1, 2]", no_result("raised"), "medium"),
        ("[1, 2]", scaled(1.001), "medium"),
        ("[1, nan]", scaled(1), "medium"),
        ("[1, 1e5]", scaled(1.5), "medium"),
        ("[1, 1e5]", scaled(1.0001), "low"),
        ("[1, inf]", scaled(1), "low"),
        ("[1, 3e38]", scaled(0.5), "low"),
    ],
)
def test_impact(project, x, rows, impact):
    project.file.write_text(f"{{id: a, op: relu, inputs: {{x: {x}}}}}")
    project.knows(rows)
    run = project.run(rows)
    assert (run.rows[0].impact, run.info.gate["findings"]["torch/known"]["impact"]) == (impact, impact)


def shown(run, folder):
    console = Console(file=io.StringIO(), width=200)
    terminal.show(run, console, None)
    summary.write(run, folder)
    return console.file.getvalue(), (folder / "summary.md").read_text()


def test_reports_lead_with_what_is_far_off_on_ordinary_input(project, tmp_path):
    project.file.write_text(
        "- {id: limit, op: abs, inputs: {x: [1, inf]}, dtype: [float32, float64]}\n"
        "- {id: dies, op: exp, inputs: {x: [1]}}\n- {id: plain, op: tanh, inputs: {x: [1, 2]}}"
    )
    run = project.run(lambda loaded: no_result("crash") if loaded.model.id == "dies" else scaled(0.5)(loaded))
    for text in shown(run, tmp_path):
        assert text.index("tanh/plain") < text.index("exp/dies") < text.index("abs/limit")


def test_a_users_case_is_told_which_known_fault_it_resembles(tmp_path):
    inputs = {"x": normal(1, 2, 11, 13), "weight": normal(3, 2, 3, 3)}
    dilated = case("conv2d", inputs, attrs={"padding": "same", "dilation": 4})
    run = execute(Settings(targets=["paddle"], out=None), [dilated])
    y = run.rows[0]
    reason = run.info.gate["findings"][y.resembles]["reason"]
    assert (y.status, y.finding, run.exit_status) == ("new", "", 1)
    assert "dilation" in reason
    assert all(reason[:40] in text for text in shown(run, tmp_path))


def test_a_failure_without_the_known_ones_trigger_resembles_nothing(project, small_bundle):
    (small_bundle.CASES / "elu.yaml").write_text(
        "op: elu\ninputs: {x: [-1, 2]}\ncases: [{id: usual, matrix: {seed: [0, 1, 2]}}, {id: steep, attrs: {alpha: 2}}]"
    )
    project.ships(lambda loaded: scaled(2 if loaded.model.id == "steep" else 1)(loaded), "alpha")
    project.file.write_text("op: elu\ninputs: {x: [-3]}\ncases: [{id: plain}, {id: flat, attrs: {alpha: 0.5}}]")
    named = {one.case: one.resembles for one in project.run(scaled(3)).rows if one.status == "new"}
    assert named == {"elu/plain": "", "elu/flat": "torch/alpha"}
    assert not any(one.resembles for one in project.run(lambda loaded: no_result("crash")).rows)
