"""Two runs on one page."""

from harness.gate.compare import compare_runs
from harness.report import html
from support import opconform, write_plugin
from synthetic_runs import made_up_row as row
from synthetic_runs import made_up_run


def diff_page(folder, before, after):
    html.write_diff(before, after, compare_runs(before, after), folder / "diff.html", ("old", "<new>"))
    return folder / "diff.html"


def test_changes_are_grouped_with_what_the_rows_were(reader, tmp_path):
    before = [row("exp/breaks", "A"), row("exp/mends", "A", "raised", "call"), row("exp/same", "A", "crash")]
    after = [row("exp/breaks", "A", "wrong"), row("exp/mends", "A"), row("exp/same", "A", "crash")]
    before.append(row("log/grows", "A", "imprecise", got=1e-6, want=0.0, max_abs_error=1e-6, bound_ratio=2.0))
    after += [row("log/grows", "A", "imprecise", got=1e-4, want=0.0, max_abs_error=1e-4, bound_ratio=200.0)]
    after.append(row("exp/same", "B"))
    page = diff_page(tmp_path, made_up_run(before), made_up_run(after))

    reader.open(page)
    assert reader.text("#gate").startswith("✕Regressions Findings: 2 got worse, 1 got better, 0 changed")
    assert "old → <new>" in reader.text("#gate")
    assert reader.table(".matrix")[0][1:] == ["A before 1.0", "A after 1.0"]
    reader.open(page, view="findings")
    assert reader.texts(".example a") == ["exp/breaks", "log/grows", "exp/mends"]
    was = ["Before: pass.", "Before: imprecise; the error went from 1e-6 to 1e-4.", "Before: raised."]
    assert reader.texts(".reason") == was
    assert "only one run has them: B" in reader.open(page, view="run").text("main")


def test_an_incomplete_side_is_not_shown_as_clean(reader, tmp_path):
    rows = [row("exp/fine", "A")]
    page = diff_page(tmp_path, made_up_run(rows), made_up_run(rows, complete=False, problems=["it was killed"]))
    assert reader.open(page).text("#gate h1") == "!Incomplete"
    assert "it was killed" in reader.text("#gate .problems")


def test_a_case_has_both_runs_values(reader, tmp_path):
    (tmp_path / "case.yaml").write_text("{id: two, op: relu, inputs: {x: [-1, 2]}}")
    plugin = write_plugin(tmp_path, "mxnet", "bind('relu', 'planted.relu')(lambda x: x.abs())")
    for name, options in (("before", []), ("after", ["--plugin", plugin])):
        opconform("run", "case.yaml", "-t", "mxnet", "--out", name, *options, cwd=tmp_path)
    assert opconform("diff", "before", "after", "--out", "pages", cwd=tmp_path).returncode == 1
    assert reader.open(tmp_path / "pages" / "diff.html", case="relu/two").table(".values")[:2] == [
        ["index", "x", "reference", "mxnet before", "mxnet after"],
        ["[0]", "-1", "0", "0", "✕ fails: 1"],
    ]
    assert reader.text(".account .copyable pre").endswith(f"--plugin {plugin} -k relu/two -t mxnet -o repro.py")
