"""The Markdown report that goes with a script."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from harness.cases.case import Case
from harness.judge.checker import Results
from harness.judge.rows import Cause
from harness.protocol.calls import Reply
from harness.protocol.checks import CALL, Y
from harness.report.tally import difference
from harness.repro.failure import Attempt, Failure
from harness.repro.proving import SCRIPT_NAME, Proof
from harness.runs import machine
from harness.runs.case_run import CaseRun
from harness.targets.spec import Target
from harness.version import __version__

MARK = "opconform repro"
_MOST_OUTPUT = 3000  # characters
_MOST_MESSAGE = 200
_MOST_VALUES = 12


def bug_report(
    original: Case,
    attempt: Attempt,
    failure: Failure,
    proof: Proof,
    script: Path,
    target: Target,
    description: dict[str, Any],
    others: CaseRun | None,
    problems: Sequence[str],
) -> str:
    row, host, case = attempt.results.rows[failure.check], machine(), attempt.case
    mode = f" ({', '.join(target.options)})" if target.options else ""
    npz = _code(script.with_suffix(".npz").name)
    arrays = f" It reads {npz}, which belongs beside it." if proof.script.arrays else ""
    answers = [(f"{target.name} {description['version']}{mode}", attempt.reply, attempt.results)]
    for label, results in others.results.items() if others else ():
        assert others
        name, colon, options = label.partition(":")
        version = next(iter(results.rows.values())).version
        answers.append((f"{name.partition('@')[0]} {version}{colon}{options}", others.replies[label], results))
    source = f" That case's source: {_code(original.model.source)}" if original.model.source else ""
    paragraphs = [
        f"# {_code(failure.api)}{failure.summary.removeprefix(failure.api)}",
        f"On {answers[0][0]}, in {case.dtype}: {_code(difference(row))}",
        "## To reproduce",
        f"This script exits 1 while the bug is there, and 0 once it is fixed.{arrays}",
        _block(proof.script.text, "python"),
        "It prints:",
        _block(proof.output[-_MOST_OUTPUT:].replace(SCRIPT_NAME, script.name), "text"),
        "## What each framework returns",
        "For the same input, with the channels first. The expected values come from an independent reference.",
        _table(
            ("framework", "call", "verdict", "result" if failure.check == "call" else failure.check),
            *((name, _code(reply.api), *_answer(reply, results, failure)) for name, reply, results in answers),
        ),
        *(_code(problem[:_MOST_MESSAGE]) for problem in problems),
        "## Environment",
        _table(
            (target.name, description["version"]),
            ("Python", description["python"]),
            ("NumPy", description["numpy"]),
            ("system", host["system"]),
            ("CPU", ", ".join([host["cpu"], *host["vector"]])),
            ("device", description["device"]),
        ),
        f"Made by {MARK} {__version__} from the case {_code(original.id)}.{source}",
    ]
    return "\n\n".join(paragraphs) + "\n"


def _answer(reply: Reply, results: Results, failure: Failure) -> tuple[str, str]:
    """A verdict, and what the framework gave for the check."""
    check = Y if failure.check == "call" and "y" in results.rows else failure.check
    row = results.rows.get(check) or results.rows.get(CALL) or results.rows[Y]
    tensor = reply.modified.get(failure.detail) if failure.cause is Cause.MODIFIED else reply.outputs.get(check)
    if tensor is None or row.cause is Cause.EXTRA:
        return row.verdict, _code(difference(row)[:_MOST_MESSAGE])
    values = np.array2string(tensor.values, threshold=_MOST_VALUES, edgeitems=2, separator=", ", floatmode="unique")
    large = tensor.values.size > _MOST_VALUES and row.got is not None
    values += f" {tensor.dtype}" if failure.cause is Cause.DTYPE else ""
    return row.verdict, _code(difference(row) if large else values)


def _table(heading: tuple[str, ...], *rows: tuple[str, ...]) -> str:
    lines = [heading, ("---",) * len(heading), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |" for cells in lines)


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    """Text of a case's or a framework's, which must not be read as Markdown."""
    text = " ".join(text.split())
    padding = " " if "`" in text else ""
    return text and f"{_ticks(text, 1)}{padding}{text}{padding}{_ticks(text, 1)}"


def _block(text: str, language: str) -> str:
    return f"{_ticks(text, 3)}{language}\n{text.rstrip()}\n{_ticks(text, 3)}"
