"""How the page words verdicts and their causes."""

from harness.judge.rows import Cause
from harness.report import html
from synthetic_runs import made_up_row as row
from synthetic_runs import made_up_run


def test_negligible_counts_as_ok_and_a_case_in_part_does_not(reader, tmp_path):
    rows = [
        row("exp/slight", "A", "negligible", max_abs_error=1e-29, rel_l2_error=3e-7),
        row("exp/forward", "A", "alternative", alternative="flushes"),
        row("exp/forward", "A", "unsupported", "grad:x"),
        row("exp/leaning", "A", "imprecise", cause=Cause.BIAS),
        row("exp/leaning", "A", "wrong", "indices", cause=Cause.MISSING),
        row("exp/leaning", "A", "wrong", "more", cause=Cause.EXTRA),
    ]
    html.write(made_up_run(rows), tmp_path)
    standings = reader.open(tmp_path).text(".standings")
    assert all(words in standings for words in ("1 of 3", "1 negligible", "1 in part", "1 wrong")), standings
    for case, words in {
        "slight": ["negligible", "rel L2 3"],
        "forward": ["flushes"],
        "leaning": ["biased", "missing result", "extra result"],
    }.items():
        checks = reader.open(tmp_path, case=f"exp/{case}").text(".checks")
        assert all(word in checks for word in words), checks
