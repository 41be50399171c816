"""The page of a real run on MXNet and Paddle, with faults planted in MXNet's ELU."""

import shlex

import numpy as np
import pytest
import yaml

from report_browser import Reader
from support import opconform, read_results, reference, write_plugin

MARKUP = "</script><img src=x onerror=alert(1)><!--"
FILE = f"""
cases:
  - {{id: nan, op: relu, tags: [nan], source: "https://example.org/nan", inputs: {{x: [-1, nan, 2]}}}}
  - {{id: naive, op: elu, order: 0, inputs: {{x: [-1e-9, -1e-6, -0.5, -3, 2, inf]}}}}
  - {{id: spot, op: elu, order: 0, attrs: {{alpha: 4}}, inputs: {{x: {{shape: [40, 96], random: normal}}}}}}
  - {{id: dies, op: elu, attrs: {{alpha: 2}}, inputs: {{x: [1]}}}}
  - id: "it's {MARKUP}"
    op: elu
    description: "{MARKUP}"
    source: "javascript:alert(2)"
    tags: ["<b>tag</b>"]
    attrs: {{alpha: 3}}
    inputs: {{x: [1]}}
  - id: pinned
    op: batch_norm
    attrs: {{fix_gamma: true}}
    inputs: {{x: {{shape: [12, 3], random: normal}}, gamma: [2, 3, 4], beta: [0, 1, 2]}}
  - {{id: single, op: batch_norm, inputs: {{x: [[1, 2, 3]], gamma: [2, 3, 4], beta: [0, 1, 2]}}}}
  - {{id: scalar, op: relu, inputs: {{x: 2}}}}
  - {{id: empty, op: relu, inputs: {{x: {{shape: [0], values: 1}}}}}}
"""
PLANTED = f"""
    import os, sys
    import mxnet as mx

    @bind("elu", "planted.elu")
    def elu(x, alpha):
        if alpha == 2:
            print("last words", file=sys.stderr, flush=True)
            os.abort()
        if alpha == 3:
            raise ValueError({MARKUP!r})
        if alpha == 4:
            y = mx.nd.LeakyReLU(x, act_type="elu", slope=alpha)
            y[31, 70] = 1000
            return y
        return mx.nd.where(x > 0, x, mx.nd.exp(x) - 1)
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    (folder / "my cases.yaml").write_text(FILE)
    plugin = write_plugin(folder, "mxnet", PLANTED).name
    options = ["-t", "mxnet", "-t", "paddle", "--plugin", plugin, "--no-baseline", "--out", "run"]
    result = opconform("run", "my cases.yaml", *options, cwd=folder)
    assert result.returncode == 1, result.output
    return folder / "run"


def test_first_screen_has_the_gate_the_news_and_the_versions(reader, run):
    reader.open(run)
    assert "Failed" in reader.text("#gate h1")
    assert "wrong" in reader.text(".finding .verdict")  # far off on ordinary input, which ranks above a crash
    assert reader.texts(".finding .title a")[0] == "mxnet batch_norm"
    versions = {row["target"]: row["version"] for row in read_results(run)}
    assert reader.table(".matrix")[0][1:] == [f"{name} {version}" for name, version in versions.items()]
    assert reader.page.locator("tr.operator").first.bounding_box()["y"] < 700


def test_from_a_finding_to_the_failing_element(reader, run):
    reader.open(run, view="findings").click(".finding:has(.badge:has-text('wrong')) a:has-text('mxnet relu')")
    reader.click(".cases a:has-text('relu/nan')")
    assert reader.table(".checks")[1] == ["native call", "mxnet.ndarray.Activation", "paddle.nn.functional.relu"]
    assert reader.table(".values") == [
        ["index", "x", "reference", "mxnet", "paddle"],
        ["[0]", "-1", "0", "0", "0"],
        ["[1]", "NaN", "NaN", "✕ fails: 0", "✕ fails: 0"],
        ["[2]", "2", "2", "2", "2"],
    ]
    assert reader.page.locator(".facts a[href^='https']").get_attribute("href") == "https://example.org/nan"


def test_the_plot_puts_failing_points_above_the_bound(reader, run):
    reader.open(run, case="elu/naive")
    plot = reader.page.locator("figure:has-text('mxnet') .plot")
    assert plot.get_attribute("aria-label").endswith("2 of 6 points are outside the bound")
    assert plot.locator(".outside title").first.text_content() == "x = -1e-9, relative error 1"
    bound = plot.locator(".bound").bounding_box()
    assert all(mark.bounding_box()["y"] < bound["y"] for mark in plot.locator(".outside").all())


def test_one_bad_element_of_a_large_tensor_is_in_the_table_and_on_the_map(reader, run):
    reader.open(run, case="elu/spot")
    (line,) = [line for line in reader.table(".values") if line[0] == "[31, 70]"]
    assert line[3] == "✕ fails: 1000"
    box = reader.page.locator("figure:has-text('mxnet') .map .level5").evaluate(
        "path => { const {x, y} = path.getBBox(); return [x, y] }"
    )
    assert np.floor(box).tolist() == [70 // 2, 31 // 2]
    assert reader.page.locator("figure:has-text('paddle') .map .level5").count() == 0


def test_a_modified_input_is_shown_before_and_after(reader, run):
    reader.open(run, case="batch_norm/pinned")
    assert reader.table("details[open] .values")[:2] == [
        ["index", "before the call", "mxnet"],
        ["[0]", "2", "✕ fails: 1"],
    ]


def test_a_crash_shows_its_output(reader, run):
    output = reader.open(run, case="elu/dies").text(".account pre.output")
    assert "SIGABRT" in output and "last words" in output


def test_the_yaml_loads_again_as_the_values_shown(reader, run):
    reader.open(run, case="batch_norm/pinned")
    values, call = reference(yaml.safe_load(reader.page.locator(".halves .copyable pre").first.inner_text()))
    shown = np.array(reader.text(".inputs dd").split(", "), np.float32)
    assert shown.tolist() == call.inputs["x"].values.ravel().tolist()
    reader.click("summary:has(strong:text-is('y'))").click("details[open] button")
    column = [float(line[2]) for line in reader.table(".values")[1:]]
    np.testing.assert_allclose(column, values["y"].ravel(), rtol=1e-8)


def test_markup_stays_text_and_the_commands_work(reader, run):
    case = f"elu/it's {MARKUP}"
    for view in ({}, {"view": "findings"}, {"view": "cases", "q": MARKUP}, {"view": "porting"}, {"case": case}):
        reader.open(run, **view)
        assert reader.page.locator("img, b, a[href^='javascript']").count() == 0
    assert (reader.text("h1.id"), reader.text(".description")) == (case, MARKUP)
    assert reader.text("pre.output") == f"ValueError: {MARKUP}"
    assert "javascript:alert(2)" in reader.text("p.facts")

    repro = shlex.split(reader.text(".account .copyable pre"))
    assert repro[:3] == ["opconform", "repro", "my cases.yaml"]
    assert repro[-6:] == ["-k", case, "-t", "mxnet", "-o", "repro.py"]
    result = opconform(*repro[1:], cwd=run.parent)
    assert (run.parent / "repro.py").exists(), result.output


def test_copy_puts_the_command_on_the_clipboard(reader, run):
    reader.open(run, case="relu/nan").click(".account button")
    reader.page.wait_for_selector("button:text-is('Copied')")
    assert reader.page.evaluate("navigator.clipboard.readText()") == reader.text(".account .copyable pre")


def test_porting_names_conventions_and_alternatives_that_differ(reader, run):
    reader.open(run, view="porting", op="batch_norm")
    changes = reader.texts(".changes li")
    assert changes[0].startswith("convention mxnet: The running statistics change in the backward pass")
    assert changes[1].endswith("Only in paddle.sparse.nn.BatchNorm.")
    assert changes[2:] == [
        f"fails {one}: fails where {other} passes. 1 case" for one, other in [("mxnet", "paddle"), ("paddle", "mxnet")]
    ]
    reader.page.select_option("#to", "the reference")
    assert not any("paddle" in change for change in reader.drawn().texts(".changes li"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_view_fits_a_phone(browser, run, scheme):
    reader = Reader(browser, 360, 700, color_scheme=scheme)
    views = [{"view": name} for name in ("", "findings", "cases", "porting", "run")]
    for view in [*views, *({"case": case} for case in {row["case"] for row in read_results(run)})]:
        reader.open(run, **view).page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        assert reader.page.evaluate("document.documentElement.scrollWidth") == 360, view
        assert not {"undefined", "null", "false", "[object"} & set(reader.text("main").split()), view
    white = "rgb(255, 255, 255)"
    background = "getComputedStyle(document.body).backgroundColor"
    assert (reader.page.evaluate(background) == white) == (scheme == "light")
    assert (reader.click("#theme").page.evaluate(background) == white) == (scheme == "dark")
