"""Counting, grouping, filters and the URL, on a run whose every row is written here."""

import pytest

from harness.judge.rows import Verdict
from harness.report import html
from harness.runs.case_info import CaseInfo
from synthetic_runs import large_run, made_up_run
from synthetic_runs import made_up_row as row

ROWS = [
    *(row("exp/all-pass", target, check=check) for target in "ABC" for check in ("y", "grad:x")),
    row("exp/lone", "A"),
    row("exp/lone", "B", "wrong", status="known", finding="b/overflow", index="[1]", got=float("inf"), want=3e38),
    row("exp/lone", "C", "unsupported", "call", message="C has no such dtype"),
    row("exp/two-fail", "A", "imprecise", dtype="float64", max_abs_error=1.26e-9),
    row("exp/two-fail", "B", "wrong", dtype="float64", status="known", finding="b/overflow"),
    row("exp/two-fail", "C", dtype="float64"),
    # Nobody else takes this gradient, so nobody disagrees.
    *(
        row("log/alone", "A", verdict, check)
        for verdict, check in (("pass", "y"), ("crash", "grad:x"), ("crash", "grad:b"))
    ),
    *(row("log/alone", "B", verdict, check) for verdict, check in (("pass", "y"), ("unsupported", "grad:x"))),
    row("log/retreat", "A", "alternative", "call", status="new", message="refuses: It may."),
    row("log/retreat", "B", status="fixed", finding="b/old"),
]
FINDINGS = {
    "b/overflow": {"reason": "Overflows <i>early</i>.", "link": "https://example.org/1"},
    "b/old": {"reason": "Once lost digits.", "link": "javascript:alert(1)"},
}


def page_of(folder, run):
    html.write(run, folder)
    return folder / "index.html"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    tagged = CaseInfo("exp/lone", "float32", ["tails", "edge"], "Near the top of the range.", "", "", {})
    return page_of(tmp_path_factory.mktemp("page"), made_up_run(ROWS, [tagged], gate={"findings": FINDINGS}))


def listed(reader):
    return set(reader.texts(".cases tbody th a"))


def test_a_target_that_ran_little_scores_little(reader, page):
    _, standings, log, exp = reader.open(page).table(".matrix")
    assert standings[1].startswith("60% 3 of 5")
    assert standings[3] == "40% 2 of 5 –1 unsupported ·2 not run"
    assert log[1:] == ["1/2 NEW ✸1", "1/2 ◐1", "not run"]
    assert exp[1:] == ["2/3 NEW ≈1", "1/3 ✕2", "2/3"]
    tints = reader.page.locator("tr.operator td").evaluate_all("all => all.map(td => getComputedStyle(td).background)")
    assert len({tints[0], tints[3], tints[4], tints[5]}) == 4


def test_findings_group_rows_and_give_reason_and_link(reader, page):
    reader.open(page, view="findings")
    assert reader.text("#gate .sentence") == "3 new findings, 1 known, 1 fixed"
    assert reader.texts(".finding .size") == ["1 case"] * 4 + ["2 cases"]
    assert "grad:x, grad:b" in reader.text(".finding")
    reasons = [
        "The baseline knew this to pass.",
        "Once lost digits. javascript:alert(1)",
        "Overflows <i>early</i>. example.org/1",
    ]
    assert reader.texts(".reason") == reasons
    assert reader.texts(".reason a") == ["example.org/1"]
    assert "got inf, want 3e38 at [1]" in reader.texts(".finding")[-1]
    assert listed(reader.click(".finding:has-text('Overflows') .size")) == {"exp/lone", "exp/two-fail"}


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({"op": "log"}, "alone retreat"),
        ({"target": "C"}, "all-pass lone two-fail"),
        ({"dtype": "float64"}, "two-fail"),
        ({"tag": "edge"}, "lone"),
        ({"verdict": "failing"}, "lone two-fail alone"),
        ({"verdict": "wrong", "target": "A"}, ""),
        ({"status": "fixed"}, "retreat"),
        ({"only": "disagree"}, "lone two-fail retreat"),
        ({"only": "one-fails"}, "lone"),
        ({"only": "one-fails", "target": "A"}, ""),
        ({"q": "TOP range"}, "lone"),
        ({"q": "overflows two"}, "two-fail"),
        ({"q": "such dtype"}, "lone"),
        ({"op": "constructor", "page": "x"}, ""),
    ],
)
def test_filters(reader, page, filters, names):
    found = listed(reader.open(page, view="cases", **filters))
    assert {case.partition("/")[2] for case in found} == set(names.split())
    assert bool(names) != ("No case matches" in reader.text("main"))


def test_controls_write_the_url_and_back_undoes_each(reader, page):
    tab = reader.open(page, view="cases").page
    tab.select_option("select[name=op]", "exp")
    reader.click("button:text('Frameworks disagree')")
    tab.keyboard.press("/")
    tab.keyboard.type("two-f")
    assert listed(reader.drawn()) == {"exp/two-fail"}
    assert tab.url.endswith("#view=cases&op=exp&only=disagree&q=two-f")

    reader.click(".cases tbody a")
    tab.reload()
    assert "abs 1.3e-9" in reader.drawn().table(".checks")[2][1]
    sizes = []
    for _ in range(4):
        tab.go_back()
        sizes.append(len(listed(reader.drawn())))
    assert sizes == [1, 2, 3, 5]
    assert tab.input_value("input[name=q]") == tab.input_value("select[name=op]") == ""


def tab_until(tab, selector):
    for _ in range(50):
        tab.keyboard.press("Tab")
        if tab.evaluate("selector => document.activeElement.closest(selector) !== null", selector):
            return
    pytest.fail(f"the Tab key does not reach {selector}")


def test_the_keyboard_reaches_a_case_through_the_matrix(reader, page):
    tab = reader.open(page).page
    tab_until(tab, "tr.operator")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        tab.keyboard.press(key)
    assert reader.drawn().page.url.endswith("#view=cases&op=exp&target=B")
    tab_until(tab, ".cases")
    tab.keyboard.press("Enter")
    assert reader.drawn().text("h1.id") == "exp/lone"


def test_an_unknown_case_or_view_says_so_or_falls_back(reader, page):
    assert "has no case exp/gone" in reader.open(page, case="exp/gone").text("main")
    assert reader.open(page, view="constructor").text("[aria-current]") == "Overview"


@pytest.mark.parametrize(
    ("rows", "info", "words"),
    [
        (ROWS[:2], {}, "Passed Nothing new"),
        (ROWS[:2], {"complete": False, "problems": ["B did not start: <gone>"]}, "Incomplete Nothing new so far"),
        (ROWS[:2], {"gate": {"strict_failures": ["an entry is stale"]}}, "Failed"),
        ([], {"complete": False, "problems": ["no case was selected"]}, "Incomplete"),
    ],
)
def test_the_gate_says_what_the_exit_status_says(reader, tmp_path, rows, info, words):
    page = page_of(tmp_path, made_up_run(rows, **info))
    banner = reader.open(page).text("#gate")
    assert words in banner
    assert all(line in banner for line in [*info.get("problems", ()), *info.get("gate", {}).get("strict_failures", ())])
    for view in ("findings", "cases", "porting", "run"):
        assert reader.open(page, view=view).text("main")


def test_without_scripts_the_outcome_and_versions_still_show(browser, tmp_path):
    tab = browser.new_page(java_script_enabled=False)
    tab.goto(page_of(tmp_path, made_up_run([row("exp/a", "<b>A", "wrong")])).as_uri())
    assert tab.inner_text("main p") == "Outcome: new failures. Checks: 1. Targets: <b>A 1.0."
    tab.close()


def test_half_a_million_failing_rows_stay_under_15_mb_and_keep_every_verdict(reader, tmp_path):
    run = large_run(500_000, failing=1.0)
    page = page_of(tmp_path, run)
    assert page.stat().st_size < 15_000_000
    raised = {row.case for row in run.rows if row.verdict is Verdict.RAISED and row.target == "target3"}
    reader.open(page, view="cases", verdict="raised", target="target3")
    assert reader.text("h2").startswith(f"{len(raised):,} cases")

    reader.page.evaluate("scrollTo(0, 900)")
    reader.click(".cases tbody a >> nth=22").page.go_back()
    assert reader.drawn().page.evaluate("scrollY") > 500
    first_page = listed(reader)
    assert listed(reader.click("a:text('Next')")) <= raised - first_page

    reader.open(page, view="findings", status="known").click(".finding .example a >> nth=-1")
    assert reader.page.locator(".values .outside").count() > 0
    reader.open(page, case=max(case for case in run.cases if case.startswith("operator99/")))
    assert len(reader.table(".checks")) == 7
