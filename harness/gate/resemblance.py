"""Name the bundled finding that a new failure looks like. It is a hint, and never changes a status.

A failure resembles a known one if it shows the same symptom in the same operator, and its case has what sets the known
one's apart from the bundled cases that do not fail so: a dilation, say, or a NaN.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from harness.cases.case import Case
from harness.cases.identity import identity
from harness.gate.baseline import Baseline, Entry, Finding, Key, Label
from harness.gate.capabilities import heading_of
from harness.gate.input_traits import input_traits
from harness.gate.outcome import DEATHS, Outcome
from harness.judge.fingerprint import KINDS, parse_fingerprint

Traits = frozenset[str]

_MOST_CONDITIONS = 3
_GAIN = 1.25  # that a further condition must bring to a rule's score
_LEAST_SCORE = 0.1


class Example(NamedTuple):
    """A bundled case that the framework answers."""

    traits: Traits
    entries: Sequence[Entry]


class _Rule(NamedTuple):
    conditions: tuple[Traits, ...]  # a case needs one trait of each; several are there if they tell the same
    score: float


def traits_of(case: Case) -> Traits:
    types, *others = identity(case).traits.split()
    storages = {f"storage={spec.model.storage}" for spec in case.inputs.values()} - {"storage=dense"}
    widths = {"half"} if case.dtype in ("float16", "bfloat16") else set()
    others = [word for word in others if not word.startswith(("rank=", "by="))]
    return input_traits(case).union(types.split("+"), others, storages, widths, ["sparse"] if storages else [])


def examples_of(baseline: Baseline, cases: Iterable[Case]) -> dict[Key, Example]:
    keys = ((Label(case.id).key(identity(case).content), case) for case in cases)
    return {
        key: Example(traits_of(case), baseline.entries.get(key, ())) for key, case in keys if baseline.has_seen(key)
    }


class Resembler:
    """For one operator of one framework."""

    def __init__(self, examples: Iterable[Example]) -> None:
        self._examples = list(examples)
        self._of_finding: dict[Finding, set[int]] = defaultdict(set)
        self._of_trait: dict[str, set[int]] = defaultdict(set)
        for number, (traits, entries) in enumerate(self._examples):
            for entry in entries:
                self._of_finding[entry.finding].add(number)
            for trait in traits:
                self._of_trait[trait].add(number)
        self._rules: dict[tuple[Finding, Traits], _Rule] = {}

    def resembled(self, outcome: Outcome, traits: Traits) -> Finding | None:
        scores: dict[Finding, float] = {}
        for known, entries in self._examples:
            for finding, other in entries:
                if _is_same_symptom(other, outcome):
                    rule = self._rule(finding, known)
                    if rule.score >= _LEAST_SCORE and all(traits & condition for condition in rule.conditions):
                        likeness = len(traits & known) / len(traits | known) + (other.verdict is outcome.verdict) / 2
                        scores[finding] = max(scores.get(finding, 0.0), rule.score + likeness)
        return max(scores, key=scores.__getitem__, default=None)

    def _rule(self, finding: Finding, traits: Traits) -> _Rule:
        """Of one failing case's traits, the few that best pick out the finding's cases."""
        if (finding, traits) not in self._rules:
            failing, chosen = self._of_finding[finding], set(range(len(self._examples)))
            rule = _Rule((), _score(chosen, failing))
            for _ in range(_MOST_CONDITIONS):
                scores = {trait: _score(chosen & self._of_trait[trait], failing) for trait in traits}
                if (best := max(scores.values())) < _GAIN * rule.score:
                    break
                condition = frozenset(trait for trait, score in scores.items() if score == best)
                chosen &= self._of_trait[min(condition)]
                rule = _Rule((*rule.conditions, condition), best)
            self._rules[finding, traits] = rule
        return self._rules[finding, traits]


def _score(chosen: set[int], failing: set[int]) -> float:
    """Mostly the share of the chosen cases that fail, and a little the share of the failing ones that are chosen."""
    return 1.25 * len(chosen & failing) / (len(chosen) + 0.25 * len(failing))


def _is_same_symptom(known: Outcome, now: Outcome) -> bool:
    if known.verdict in DEATHS or now.verdict in DEATHS:
        return known.verdict in DEATHS and now.verdict in DEATHS
    if heading_of(known.check) != heading_of(now.check) or known.cause is not now.cause:
        return False
    words: list[Mapping[str, str]] = [parse_fingerprint(one.fingerprint) for one in (known, now)]
    kinds = [{kind for kind in KINDS if kind in one} for one in words]
    return words[0].get("error") == words[1].get("error") and (kinds[0] == kinds[1] or bool(kinds[0] & kinds[1]))
