"""The HTML report's size and speed at 500,000 made-up rows: PYTHONPATH=tests python benchmarks/report_page.py"""

import itertools
import tempfile
import time
from pathlib import Path

from harness.report import html
from report_browser import Reader, open_browser
from synthetic_runs import large_run

ROWS = 500_000
STEPS = {
    "open": {},
    "findings": {"view": "findings"},
    "filter": {"view": "cases", "verdict": "wrong", "dtype": "float32"},
    "search": {"view": "cases", "q": "operator7 seed=12"},
    "disagree": {"only": "disagree"},
    "case": {"case": ""},
    "porting": {"view": "porting"},
}


def main() -> None:
    print("failing | targets | MB | write s |", " | ".join(f"{step} ms" for step in STEPS), "(CPU time)")
    with tempfile.TemporaryDirectory() as name, open_browser("chromium") as browser:
        for failing, targets in ((0.02, 4), (0.02, 10), (1.0, 4)):
            run, folder = large_run(ROWS, failing, targets), Path(name)
            began = time.process_time()
            html.write(run, folder)
            seconds, size = time.process_time() - began, (folder / "index.html").stat().st_size
            STEPS["case"]["case"] = next(row.case for row in run.rows if row.status == "new")
            times = " | ".join(f"{1000 * spent:.0f}" for spent in _browse(Reader(browser), folder))
            print(f"{failing:.0%} | {targets} | {size / 1e6:.1f} | {seconds:.1f} | {times}")


def _browse(reader: Reader, folder: Path) -> list[float]:
    """The CPU time of the tab's main thread for each step."""
    session = reader.page.context.new_cdp_session(reader.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    totals = [0.0]
    for view in STEPS.values():
        reader.open(folder, **view).page.evaluate("() => new Promise(requestAnimationFrame)")
        metrics = session.send("Performance.getMetrics")["metrics"]
        totals.append(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))
    reader.page.close()
    return [later - earlier for earlier, later in itertools.pairwise(totals)]


if __name__ == "__main__":
    main()
