"""Turn a framework's reply to a call into rows: exceptions, alternatives, state and values."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from harness.dtypes import FLOATS
from harness.judge.elements import Comparison, compare, grade
from harness.judge.hearing import Hearing
from harness.judge.observations import observation_rows
from harness.judge.reading import Reading
from harness.judge.screening import Screen
from harness.ops.definition import Alternative, Convention, Operator, Rewrite
from harness.rows import FAILING, Row, Verdict
from harness.worker.wire import Call, Reply

MIXED_DTYPES = Alternative(
    "refuses_mixed_dtypes",
    "A framework need not promote one floating-point type to another.",
    raises=True,
    when=lambda call: len({tensor.dtype for tensor in call.inputs.values() if tensor} & FLOATS.keys()) > 1,
)


class Ruling(NamedTuple):
    rows: dict[str, Row]  # by check, with no case or target named yet
    comparisons: Mapping[str, Comparison]  # by check, for those that came to comparing elements


class Referee:
    """Judges every target's reply to one call, so that they share the reference and its samples."""

    def __init__(self, op: Operator, call: Call, alternatives: Sequence[Alternative] = ()) -> None:
        self.op, self.call = op, call
        self._alternatives = (*alternatives, *op.alternatives, MIXED_DTYPES)
        self._readings: dict[tuple[Rewrite, ...], Reading] = {}

    def reading(self, rewrites: tuple[Rewrite, ...] = ()) -> Reading:
        if rewrites not in self._readings:
            self._readings[rewrites] = Reading(self.op, self.call, rewrites)
        return self._readings[rewrites]

    def conventions(self, reply: Reply) -> list[Convention]:
        """Those that the binding declares and that bear on this call."""
        declared = _declared(self.op, reply.conventions)
        return [convention for convention in declared if not convention.when or convention.when(self.call)]

    def hear(self, reply: Reply, screen: Screen) -> Hearing | None:
        """Hand a reply's values, if it has any to judge, to a screen that other calls may share."""
        if self.call.shape is None or (reply.failure and reply.stage == "forward"):
            return None
        return self._hearing(reply, screen)

    def judge(self, reply: Reply) -> Ruling:
        with np.errstate(all="ignore"):
            hearing = self.hear(reply, screen := Screen())
            screen.run()
            return self.rule(reply, hearing)

    def rule(self, reply: Reply, hearing: Hearing | None) -> Ruling:
        """After `hear` and the screen's run. All three want NumPy's warnings off."""
        if self.call.shape is None:
            return Ruling(self._judge_invalid(reply), {})
        if hearing is None:
            return Ruling({"call": self._failure(reply)}, {})
        ruling = Ruling(hearing.rows(), hearing)
        if _failures(ruling):
            ruling = self._or_alternative(ruling, reply)
        rows = ruling.rows
        if reply.failure:
            rows.update({check: self._failure(reply) for check in self._lost_checks(reply)})
        rows["unchanged"] = self._unchanged(reply)
        if reply.observed:
            rows.update(observation_rows(self.call, reply, rows))
        return ruling

    def take_all_samples(self) -> None:
        """Make the bounds final. A verdict takes only the samples that it needs."""
        with np.errstate(all="ignore"):
            for reading in self._readings.values():
                reading.take_all_samples()

    def applicable(self) -> Iterator[Alternative]:
        return (other for other in self._alternatives if not other.when or other.when(self.call))

    def _lost_checks(self, reply: Reply) -> list[str]:
        """Those that a failure in a backward stage leaves without a result."""
        second = [f"grad2:{name}" for name in self.call.directions]
        if reply.stage == "backward2":
            return second
        deferred = any(other.needs_backward for other in self.op.conventions if other.name in reply.conventions)
        return [*(f"grad:{name}" for name in self.call.wrt), *second, *(self.call.state if deferred else ())]

    def _judge_invalid(self, reply: Reply) -> dict[str, Row]:
        if not reply.failure:
            for other in self.applicable():
                if other.accepts(self.call, reply.outputs["y"].values) if callable(other.accepts) else other.accepts:
                    return {"y": Row(verdict=Verdict.ALTERNATIVE, message=f"{other.name}: {other.why}")}
            shape = list(reply.outputs["y"].values.shape)
            return {"y": Row(verdict=Verdict.WRONG, message=f"invalid input gave a result of shape {shape}")}
        verdict = Verdict.PASS if reply.failure == "raised" else Verdict(reply.failure)
        return {"call": Row(verdict=verdict, message=reply.message)}

    def _failure(self, reply: Reply) -> Row:
        if reply.failure == "raised":
            for other in self.applicable():
                # Refusing means not starting: only an exception that is named may come as late as backward.
                named = isinstance(other.raises, str) and other.raises in reply.message
                if named or (other.raises is True and reply.stage == "forward"):
                    return Row(verdict=Verdict.ALTERNATIVE, message=f"{other.name}: {other.why}\n{reply.message}")
        return Row(verdict=Verdict(reply.failure), message=reply.message)

    def _hearing(self, reply: Reply, screen: Screen, *other: Rewrite) -> Hearing:
        rewrites: tuple[Rewrite, ...] = other
        outputs: dict[str, str] = {}
        for convention in self.conventions(reply) if reply.conventions else ():
            rewrites += (convention.rewrite,) if convention.rewrite else ()
            outputs.update(convention.outputs)
        return Hearing(self.reading(rewrites), reply, outputs, screen)

    def _or_alternative(self, main: Ruling, reply: Reply) -> Ruling:
        best = main
        # An alternative stands or falls whole: y = x with the gradient of y = beta is neither behaviour.
        for other in self.applicable():
            if other.rewrite:
                hearing = self._hearing(reply, screen := Screen(), other.rewrite)
                screen.run()
                ruling = Ruling(hearing.rows(), hearing)
                if ruling.rows["y"].verdict not in FAILING and _failures(ruling) < _failures(best):
                    best = ruling
                    for check, row in ruling.rows.items():
                        if row.verdict not in FAILING and main.rows[check].verdict in FAILING:
                            row.verdict, row.message = Verdict.ALTERNATIVE, f"{other.name}: {other.why}"
        return best

    def _unchanged(self, reply: Reply) -> Row:
        if not reply.modified:
            return Row()
        name, now = next(iter(reply.modified.items()))
        given, row = self.call.inputs[name], Row()
        assert given
        if now.values.shape == given.values.shape:
            got, want = now.values.astype(np.float64), given.values.astype(np.float64)
            row = grade(compare(got, want, np.zeros(want.shape), now.dtype, None), self.call.dtype)
        row.verdict, row.message = Verdict.WRONG, f"the call modified {' and '.join(reply.modified)}"
        return row


def _failures(ruling: Ruling) -> int:
    return len([row for row in ruling.rows.values() if row.verdict in FAILING])


@lru_cache(maxsize=1024)
def _declared(op: Operator, names: tuple[str, ...]) -> list[Convention]:
    defined = {convention.name: convention for convention in op.conventions}
    return [defined[name] for name in names]
