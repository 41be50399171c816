"""index.html: one file that needs no server and no network. The scripts draw every view from the packed data."""

import base64
import hashlib
from html import escape
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING

from harness.common import receipts
from harness.common.files import write_atomically
from harness.report.html.payload import Content, blocks, describe
from harness.runs import Run

if TYPE_CHECKING:
    from harness.gate.compare import Diff

_FOLDER = Path(__file__).parent
# They share one scope, and each uses only those before it while it loads.
_SCRIPTS = (
    "dom unpack vocabulary numbers data route selection pieces filters "
    "matrix findings overview cases sample plot values case porting about main"
)
_STYLES = "base tables charts"


def write(run: Run, folder: Path) -> None:
    about = {
        "outcome": run.exit_status.name.lower(),
        "runs": [describe(run)],
        "targets": [vars(target) | {"column": target.label, "run": 0} for target in run.info.targets],
    }
    rows = run.rows
    content = Content(about, rows, [row.target for row in rows], [row.status for row in rows], run.cases)
    write_atomically(folder / "index.html", _page(content))


def write_diff(before: Run, after: Run, diff: "Diff", path: Path, names: tuple[str, str]) -> None:
    from harness.report.html.diff import diff_content

    page = _page(diff_content((before, after), diff, names))
    write_atomically(path, page + receipts.receipt_line(receipts.IN_MARKUP, page))


def _page(content: Content) -> str:
    """The page's policy lets no other script run and nothing load."""
    about = content.about
    builds = ", ".join(f"{target['column']} {target['version']}".strip() for target in about["targets"])
    outcome = "passed" if about["outcome"] == "ok" else about["outcome"].replace("_", " ")
    script = "".join((_FOLDER / "scripts" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS.split())
    return Template((_FOLDER / "page.html").read_text("utf-8")).substitute(
        headline=escape(f"Outcome: {outcome}. Checks: {len(content.rows):,}. Targets: {builds}."),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        styles="".join((_FOLDER / "styles" / f"{name}.css").read_text("utf-8") for name in _STYLES.split()),
        data="".join(
            f'<script type="text/plain" id="data.{name}">{block}</script>\n' for name, block in blocks(content).items()
        ),
    )
