"""Turn a framework's reply to a call into rows: exceptions, alternatives, state and values."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from harness.judge.comparisons import Comparisons
from harness.judge.due import Due
from harness.judge.eager import eager_row
from harness.judge.elements import Comparison, compare, grade
from harness.judge.observations import observation_rows
from harness.judge.reference import Reference
from harness.judge.refusals import refusals_of_any_operator
from harness.judge.rows import FAILING, Cause, Row, Verdict
from harness.judge.screening import Screen
from harness.ops.application import Application
from harness.ops.definition import Alternative, Convention, Operator, Rewrite
from harness.protocol.calls import Call, Reply
from harness.protocol.checks import CALL, EAGER, UNCHANGED, Check, Y, output
from harness.protocol.dtypes import FLOATS


class Results(NamedTuple):
    rows: dict[Check, Row]  # with no case or target named yet
    comparisons: Mapping[Check, Comparison]  # for the checks that came to comparing elements


class Checker:
    """Judges every target's reply to one call, so that they share the reference and its samples."""

    def __init__(self, op: Operator, call: Call, alternatives: Sequence[Alternative] = ()) -> None:
        self.op, self.call = op, call
        self._alternatives = (*alternatives, *op.alternatives)
        self._references: dict[tuple[Rewrite, ...], Reference] = {}

    def reference(self, rewrites: tuple[Rewrite, ...] = ()) -> Reference:
        if rewrites not in self._references:
            self._references[rewrites] = Reference(Application(self.op, rewrites), self.call)
        return self._references[rewrites]

    def conventions(self, reply: Reply) -> list[Convention]:
        """Those that the binding declares and that bear on this call."""
        declared = _declared(self.op, reply.conventions)
        return [convention for convention in declared if not convention.when or convention.when(self.call)]

    def compare(self, reply: Reply, screen: Screen) -> Comparisons | None:
        """Hand a reply's values, if it has any to judge, to a screen that other calls may share."""
        if self.call.shape is None or (reply.failure and reply.stage == "forward"):
            return None
        return self._comparisons(reply, screen)

    def judge(self, reply: Reply) -> Results:
        with np.errstate(all="ignore"):
            comparisons = self.compare(reply, screen := Screen())
            screen.run()
            return self.results(reply, comparisons)

    def results(self, reply: Reply, comparisons: Comparisons | None) -> Results:
        """After `compare` and the screen's run. All three want NumPy's warnings off."""
        results = self._own_results(reply, comparisons)
        if reply.eager and reply.eager.failure != "harness":
            eager_rows = self._forward_only.judge(reply.eager).rows
            if row := eager_row(reply, results.rows, eager_rows, results.comparisons):
                results.rows[EAGER] = row
        return results

    @cached_property
    def _forward_only(self) -> "Checker":
        return Checker(self.op, self.call.forward_only(), self._alternatives)

    def _own_results(self, reply: Reply, comparisons: Comparisons | None) -> Results:
        if self.call.shape is None:
            return Results(self._judge_invalid(reply), {})
        if comparisons is None:
            return Results({CALL: self._failure(reply)}, {})
        results = Results(comparisons.rows(), comparisons)
        if Y in results.rows and _failures(results):
            results = self._or_alternative(results, reply)
        rows = results.rows
        rows.update(self._absent(reply))
        rows[UNCHANGED] = self._unchanged(reply)
        if reply.observed:
            rows.update(observation_rows(self.call, reply, rows))
        return results

    def take_all_samples(self) -> None:
        """Make the bounds final. A verdict takes only the samples that it needs."""
        with np.errstate(all="ignore"):
            for reference in self._references.values():
                reference.take_all_samples()

    def applicable(self) -> Iterator[Alternative]:
        yield from (other for other in self._alternatives if not other.when or other.when(self.call))
        yield from refusals_of_any_operator(self.op, self.call)

    def _absent(self, reply: Reply) -> Iterator[tuple[Check, Row]]:
        """The rows of what is due and did not come."""
        deferred = reply.stage == "backward" and any(
            one.needs_backward for one in _declared(self.op, reply.conventions)
        )
        for check in self.reference().evaluator.due:
            if reply.failure and deferred and check in self.call.state:
                yield check, self._failure(reply)
            elif check in reply.outputs:
                continue
            elif check.is_derivative and not check.is_gradient and reply.tangent_failure:
                yield check, _no_result(*reply.tangent_failure)
            elif omitting := [one for one in self.conventions(reply) if check in one.omits]:
                yield check, Row(verdict=Verdict.UNSUPPORTED, cause=Cause.DECLINED, message=omitting[0].why)
            elif check.is_derivative and reply.failure:
                yield check, self._failure(reply)
            elif not check.is_derivative or self._has_shapes(reply):  # or no gradient was taken
                yield check, Row(verdict=Verdict.WRONG, cause=Cause.MISSING, message=f"the call gave no {check}")

    def _has_shapes(self, reply: Reply) -> bool:
        results = [(reply.outputs.get(output(name)), seed) for name, seed in self.call.upstreams.items()]
        return all(result and result.values.shape == seed.values.shape for result, seed in results)

    def _judge_invalid(self, reply: Reply) -> dict[Check, Row]:
        if reply.failure == "raised":
            return {CALL: Row(message=reply.message)}
        if reply.failure:
            return {CALL: _no_result(reply.failure, reply.message)}
        if Y not in reply.outputs:
            return {Y: Row(verdict=Verdict.WRONG, cause=Cause.ACCEPTED, message="invalid input raised nothing")}
        y = reply.outputs[Y]
        for other in self.applicable():
            if other.accepts(self.call, y.values) if callable(other.accepts) else other.accepts:
                return {Y: _take(other, Row())}
        message = f"invalid input gave a result of shape {list(y.values.shape)}"
        return {Y: Row(verdict=Verdict.WRONG, cause=Cause.ACCEPTED, message=message)}

    def _failure(self, reply: Reply) -> Row:
        if reply.failure == "raised":
            for other in self.applicable():
                # Refusing means not starting: only an exception that is named may come as late as backward.
                named = other.name == reply.refusal or (isinstance(other.raises, str) and other.raises in reply.message)
                if named or (other.raises is True and reply.stage == "forward"):
                    return _take(other, Row(cause=Cause.RAISED), f"\n{reply.message}")
        return _no_result(reply.failure, reply.message)

    def _comparisons(self, reply: Reply, screen: Screen, *other: Rewrite) -> Comparisons:
        rewrites: tuple[Rewrite, ...] = other
        variants: dict[Check, Check] = {}
        dtype = None
        for convention in self.conventions(reply) if reply.conventions else ():
            rewrites += (convention.rewrite,) if convention.rewrite else ()
            variants.update({output(name): output(variant) for name, variant in convention.outputs.items()})
            dtype = convention.dtype(self.call) if convention.dtype else dtype
        return Comparisons(self.reference(rewrites), reply, variants, screen, dtype)

    def _or_alternative(self, main: Results, reply: Reply) -> Results:
        best = main
        # An alternative stands or falls whole: y = x with the gradient of y = beta is neither behaviour.
        for other in self.applicable():
            if other.rewrite:
                comparisons = self._comparisons(reply, screen := Screen(), other.rewrite)
                screen.run()
                results = Results(comparisons.rows(), comparisons)
                if results.rows[Y].verdict not in FAILING and _failures(results) < _failures(best):
                    best = results
                    for check, row in results.rows.items():
                        if row.verdict not in FAILING and main.rows[check].verdict in FAILING:
                            _take(other, row)
        return best

    def _unchanged(self, reply: Reply) -> Row:
        if not reply.modified:
            return Row()
        name, now = next(iter(reply.modified.items()))
        given, row = self.call.given[name], Row()
        assert given
        if now.values.shape == given.values.shape:
            got, want = now.values.astype(np.longdouble), given.values.astype(np.longdouble)
            row = grade(
                compare(got, want, np.zeros(want.shape), now.dtype, None),
                Due((now.dtype,), now.dtype if now.dtype in FLOATS else "float64", exact=True),
            )
        row.verdict, row.cause = Verdict.WRONG, Cause.MODIFIED
        row.message = f"the call modified {' and '.join(reply.modified)}"
        return row


def _take(alternative: Alternative, row: Row, more: str = "") -> Row:
    row.verdict, row.alternative = Verdict.ALTERNATIVE, alternative.name
    row.message = f"{alternative.name}: {alternative.why}{more}"
    return row


def _no_result(failure: str, message: str) -> Row:
    cause = Cause(failure)
    is_lack = cause in (Cause.DECLINED, Cause.LACKING, Cause.NOT_INSTALLED)
    verdict = Verdict.UNSUPPORTED if is_lack else Verdict(failure)
    return Row(verdict=verdict, cause=cause, message=message)


def _failures(results: Results) -> int:
    return len([row for row in results.rows.values() if row.verdict in FAILING])


@lru_cache(maxsize=1024)
def _declared(op: Operator, names: tuple[str, ...]) -> list[Convention]:
    defined = {convention.name: convention for convention in op.conventions}
    return [defined[name] for name in names]
