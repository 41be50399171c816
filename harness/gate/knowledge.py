"""Gather what a target's baselines know of one case."""

from dataclasses import dataclass, field
from typing import NamedTuple

from harness.gate.baseline import Baseline, Entry, Key, Subject
from harness.gate.layers import Layer, Layers
from harness.gate.outcome import Leeway, Outcome
from harness.judge.rows import SEVERITY


class Filed(NamedTuple):
    """An entry, and where it stands."""

    baseline: Baseline
    key: Key
    entry: Entry
    leeway: Leeway = Leeway.NONE

    @property
    def is_provisional(self) -> bool:
        """It was not made from these very inputs, or does not say so. The next `accept` mends that."""
        return not self.key.content or self.leeway is Leeway.OTHER_DRAW


@dataclass
class Knowledge:
    entries: list[Filed] = field(default_factory=list)  # the mildest first
    marginal: list[tuple[Baseline, Outcome]] = field(default_factory=list)
    passed: set[str] = field(default_factory=set)  # the checks that this mode and release are held to
    passed_later: set[str] = field(default_factory=set)  # those that the bundled, later release passes
    authority: Baseline | None = None  # the first to have seen this very case in this mode: a run can disprove it
    is_seen: bool = False  # in this mode, though perhaps under another id or for another release


def look_up(case: Subject, layers: Layers) -> Knowledge:
    known = Knowledge()
    found = [(layer, key) for layer in layers.stack for key in layer.baseline.keys_of(case)]
    own = (layer.baseline for layer, _ in found if not layer.is_plainer and not layer.is_later)
    known.authority = next(own, None)
    if not found:
        found = [(layer, key) for layer in layers.stack for key in _twins(case, layer.baseline)]
    for layer in layers.earlier:
        found = found or [(layer, key) for key in layer.baseline.keys_of(case)]

    for layer, key in found:
        baseline = layer.baseline
        above = [one.baseline.passed_checks(other) for one, other in found[: found.index((layer, key))] if one != layer]
        mended = frozenset().union(*above)
        entries = [entry for entry in baseline.entries.get(key, ()) if not _is_mended(entry, mended)]
        known.entries += [Filed(baseline, key, entry, _leeway(case, key, entry)) for entry in entries]
        known.marginal += [(baseline, outcome) for outcome in baseline.marginal.get(key, ())]
        _passes_for(known, layer).update(baseline.passed_checks(key))
        known.is_seen |= not layer.is_plainer
    for layer in layers.stack:
        if passes := layer.baseline.passed_by_id.get(case.key.op):
            # Format 1 did not say on which release a user's case had passed.
            held = layer if case.label.file is None else layer._replace(is_later=False)
            _passes_for(known, held).update(passes.get(case.id_digest, ()))
    known.entries.sort(key=_mildest_first)
    return known


def _twins(case: Subject, baseline: Baseline) -> list[Key]:
    """That a bundled case has random inputs of the same shape makes it no earlier form of a user's."""
    return [] if baseline.is_bundled and case.identity.drawn == "all" else baseline.twins_of(case.key)


def _is_mended(entry: Entry, passed: frozenset[str]) -> bool:
    """Whether a baseline further up has seen it pass, as it does in a user's build that mends a bundled finding."""
    if entry.finding.depends_on or entry.outcome.check == "aftermath":
        return False
    return bool(passed) and (entry.outcome.check in (*passed, "call") or "call" in passed)


def _leeway(case: Subject, key: Key, entry: Entry) -> Leeway:
    drawn, is_renamed = case.identity.drawn, bool(key.content) and key != case.key
    if is_renamed and (drawn == "all" or (drawn == "derivatives" and entry.outcome.check.is_derivative)):
        return Leeway.OTHER_DRAW
    return Leeway.OTHER_CPU if entry.finding.depends_on else Leeway.NONE


def _passes_for(known: Knowledge, layer: Layer) -> set[str]:
    if layer.is_plainer:  # nobody knows what the case did in this mode
        return set()
    if layer.is_later:  # what a user accepts of one release must not redden another
        return known.passed_later if layer.baseline.is_bundled else set()
    return known.passed


def _mildest_first(filed: Filed) -> tuple[int, float, float]:
    outcome, unlimited = filed.entry.outcome, float("inf")
    return SEVERITY[outcome.verdict], unlimited if outcome.error is None else outcome.error, outcome.ratio or unlimited


def related(case: Subject, check: str, layers: Layers) -> Filed | None:
    """An entry for this check that covers nothing here: that of the case before an edit, or on another release."""
    places = [(layer.baseline, key) for layer in layers.stack for key in layer.baseline.keys_labelled(case.label)]
    places = [(baseline, key) for baseline, key in places if key != case.key]
    for baseline, key in (*places, *((other, case.key) for other in layers.others)):
        for entry in baseline.entries.get(key, ()):
            if entry.outcome.check == check:
                return Filed(baseline, key, entry)
    return None
