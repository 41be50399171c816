"""What a framework is known to have, so that losing it is a regression on a case that nobody accepted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from harness.gate.outcome import OFF_VALUES, gist
from harness.judge.rows import Cause, Row, Verdict
from harness.protocol.checks import CheckKind, parse_check

LACKS = "lacks"
OUTPUT = CheckKind.OUTPUT.value
_RANK = "rank="


@dataclass
class Capabilities:
    """By operator: for outputs and each kind of derivative, the traits of the calls that got one.

    Under `LACKS` stand the gists of the framework's own words for what it never had.
    """

    words: dict[str, dict[str, set[str]]] = field(default_factory=dict)

    def of(self, op: str, heading: str) -> set[str]:
        return self.words.get(op, {}).get(heading, set())

    def note(self, op: str, heading: str, words: Iterable[str], beneath: Sequence["Capabilities"]) -> None:
        """Only what is not known `beneath` is kept."""
        if new := set(words).difference(self.of(op, heading), *(one.of(op, heading) for one in beneath)):
            self.words.setdefault(op, {}).setdefault(heading, set()).update(new)

    def note_row(self, row: Row, traits: str, beneath: Sequence["Capabilities"]) -> None:
        if row.cause is Cause.LACKING:
            self.note(row.op, LACKS, [gist(row.message)], beneath)
        elif _is_answer(row) and (heading := heading_of(row.check)):
            self.note(row.op, heading, traits.split(), beneath)


def _is_answer(row: Row) -> bool:
    """Whether a kernel ran on valid input, rightly or not."""
    is_valid = row.check != "call" and row.cause is not Cause.ACCEPTED
    return is_valid and (row.verdict is Verdict.PASS or row.verdict in OFF_VALUES)


def heading_of(text: str) -> str:
    """Empty for a check that asks nothing more of a framework."""
    check = parse_check(text)
    if check.is_derivative:
        return str(check.kind.value)
    return OUTPUT if check.kind in (CheckKind.OUTPUT, CheckKind.CALL) else ""


def is_known_lack(row: Row, known: Sequence[Capabilities]) -> bool:
    return any(gist(row.message) in one.of(row.op, LACKS) for one in known)


def has_had(op: str, heading: str, traits: str, known: Sequence[Capabilities]) -> bool:
    """Whether each of the traits has been answered. A rank counts between two that have."""
    had = set().union(*(one.of(op, heading) for one in known))
    if ranks := [int(word.removeprefix(_RANK)) for word in had if word.startswith(_RANK)]:
        had.update(f"{_RANK}{rank}" for rank in range(min(ranks), max(ranks)))
    return bool(had) and had.issuperset(traits.split())
