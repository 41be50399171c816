from hypothesis import given, settings
from hypothesis import strategies as st

from harness.judge.rows import Status, Verdict
from harness.report.tally import standing_counts, telling_rows
from synthetic_runs import made_up_row

ROWS = st.builds(
    made_up_row,
    st.sampled_from(["relu/a", "relu/b"]),
    st.sampled_from(["A", "B"]),
    st.just("pass") | st.sampled_from(Verdict),
    status=st.just("ok") | st.sampled_from(Status),
)


@settings(derandomize=True, deadline=None)
@given(st.lists(ROWS, max_size=20))
def test_leaving_out_repeated_passes_changes_no_tally(rows):
    telling = telling_rows(rows)
    assert standing_counts(telling) == standing_counts(rows)
    assert [row for row in telling if row.status != "ok"] == [row for row in rows if row.status != "ok"]
