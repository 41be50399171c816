"""Shrink a case for as long as the same check fails the same way."""

import hashlib
import pickle
import time
from collections.abc import Callable, Iterator

from harness.judge.rows import Cause
from harness.repro.failure import Attempt, Failure
from harness.repro.runner import CaseRunner
from harness.repro.shrink.draft import Draft
from harness.repro.shrink.shapes import flatter, shorter
from harness.repro.shrink.simpler import plainer, rounder
from harness.worker import wire

_CLEAR_RATIO = 4  # of the bound. Shrinking would otherwise stop at an error that only just fails.
_PATIENCE = 1.0  # seconds, for a call that takes a millisecond unless it hangs
_COMPILER_PATIENCE = 30.0


class Shrinker:
    def __init__(self, runner: CaseRunner, attempt: Attempt, failure: Failure, seconds: float) -> None:
        self.best, self.calls, self.finished = attempt, 0, True
        self._runner, self._failure, self._original = runner, failure, attempt
        self._deadline = time.monotonic() + seconds
        self._draft = Draft.of(attempt.case)
        self._invalidity = self._draft.invalidity() if attempt.case.shape is None else ""
        self._tried: set[bytes] = set()

    def shrink(self) -> Attempt:
        # Without the operator's word on what is invalid about a case, any change might make it valid.
        if self._original.case.shape is not None or self._invalidity:
            self._accepts(self._draft)  # spells out the random values, and drops the attributes that are defaults
            while sum(self._exhaust(moves) for moves in (plainer, shorter, flatter, rounder)):
                pass
        return self.best

    def _exhaust(self, moves: Callable[[Draft], Iterator[Draft]]) -> int:
        """After a step that held, go on near it in the list of moves: those before it have just been refused."""
        steps = start = 0
        while self.finished:
            for position, draft in enumerate(moves(self._draft)):
                self.finished = time.monotonic() < self._deadline
                if not self.finished or (position >= start and self._accepts(draft)):
                    steps, start = steps + self.finished, position if moves is rounder else 0
                    break
            else:
                break
        return steps

    def _accepts(self, draft: Draft) -> bool:
        case = draft.case()
        if not case or (self._invalidity and draft.invalidity() != self._invalidity):
            return False
        fingerprint = hashlib.blake2b(pickle.dumps(wire.pack_call(case.call()))).digest()
        if fingerprint in self._tried:
            return False
        self._tried.add(fingerprint)
        self.calls += 1
        if self._failure.cause is Cause.CRASH:
            self._runner.start_afresh()
        attempt = self._runner.run(case, self._timeout(case.size))
        if not self._is_same(attempt):
            return False
        self.best, self._draft = attempt, Draft.of(case, self._original.case)
        return True

    def _timeout(self, size: int) -> float:
        """Short, since every step that holds for a hang takes this long. The script is given the whole timeout."""
        patience = _COMPILER_PATIENCE if self._runner.target.options else _PATIENCE
        generous = 1 if self._failure.cause is Cause.TIMEOUT else 10
        return min(self._runner.timeout, patience * generous * (1 + size / 1e6))

    def _is_same(self, attempt: Attempt) -> bool:
        failure, original = self._failure, self._original
        if Failure.of(attempt, failure.check) != failure:
            return False
        # A special case of the operator, such as one element per channel or a kink, has faults of its own.
        if not _special_cases(attempt) <= _special_cases(original):
            return False
        if failure.cause not in (Cause.VALUES, Cause.BIAS):
            return True
        ratio, at_first = (one.results.rows[failure.check].bound_ratio or 0 for one in (attempt, original))
        return ratio >= min(at_first, _CLEAR_RATIO) and (
            not self._fails_on_kink(attempt) or self._fails_on_kink(original)
        )

    def _fails_on_kink(self, attempt: Attempt) -> bool:
        check = self._failure.check
        kink = attempt.checker.reference().expectation.kinks.get(check) if check.is_derivative else None
        return kink is not None and bool(((kink[1] > 0) & (attempt.results.comparisons[check].ratio > 1)).any())


def _special_cases(attempt: Attempt) -> set[str]:
    return {alternative.name for alternative in attempt.checker.applicable()}
