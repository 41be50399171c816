"""The fast path for the usual result, which is well inside its bound.

It makes the very rows that `elements.grade` would: for the small tensors of many calls in one pass, and for a large
tensor piece by piece. Whatever it does not clear takes the general path.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from harness.judge.bias import FEWEST, least_bias, may_be_biased
from harness.judge.due import Due
from harness.judge.elements import COMFORTABLE, compare, could_be_excused, index_text, relative_l2
from harness.judge.expectation import Expectation, bound_of
from harness.judge.rows import Row
from harness.judge.scale import PIECE, norm, norms, seed_size
from harness.judge.special import flipped_zeros
from harness.protocol.checks import Check
from harness.protocol.dtypes import limits, rounded

Rules = tuple[str, Due]  # what results must have in common to be screened together: their dtype, and the demands

# Where the row goes and under which check, the result, and the expectation and output that it is held to.
Entry = tuple[dict[Check, Row], Check, np.ndarray, Expectation, Check]

_ZEROS, _NONE_FREE = np.zeros(PIECE), np.zeros(PIECE, bool)


class Screen:
    def __init__(self) -> None:
        self.entries: dict[Rules, list[Entry]] = defaultdict(list)  # none of them empty

    def run(self) -> None:
        """Enter the rows of the results that it clears, taking the samples that they need."""
        for rules, entries in self.entries.items():
            for rows, check, got, expectation, output in [entry for entry in entries if entry[2].size >= PIECE]:
                if check not in expectation.undefined and (
                    row := _clear_large(got, expectation, check, output, rules[1])
                ):
                    rows[check] = row
            for chunk in _chunks([entry for entry in entries if entry[2].size < PIECE]):
                while chunk := [entry for entry in _clear(chunk, rules) if not entry[3].is_final]:
                    for expectation in dict.fromkeys(entry[3] for entry in chunk):
                        expectation.refine()


def _chunks(entries: list[Entry]) -> Iterator[list[Entry]]:
    start = elements = 0
    for end, entry in enumerate(entries, 1):
        elements += entry[2].size
        if elements >= PIECE // 2 or end == len(entries):
            yield entries[start:end]
            start, elements = end, 0


def _clear(entries: list[Entry], rules: Rules) -> list[Entry]:
    """Returns those that more samples may clear."""
    sizes = np.array([entry[2].size for entry in entries])
    starts = sizes.cumsum() - sizes
    got, want, size, error, suspect, refused = _compared(entries, rules)

    largest = np.maximum.reduceat(error, starts)
    at_largest = np.flatnonzero(error == largest.repeat(sizes))
    worst = at_largest[at_largest.searchsorted(starts)]
    relative = np.fmax(np.fmax.reduceat(error / size, starts), 0.0)
    whole = relative_l2(norms(error, starts), norms(np.where(np.isfinite(size), size, 0.0), starts))
    is_refused = np.logical_or.reduceat(refused, starts)
    precision = rules[1].precision
    if (lost := error > size / 2).any():
        largest_lost = np.maximum.reduceat(np.where(lost, error, 0.0), starts)
        for number in np.flatnonzero((largest_lost > 0) & ~is_refused).tolist():
            _, check, _, expectation, _ = entries[number]
            is_refused[number] = largest_lost[number] > _surely_conclusive(expectation, check, precision)
    for number in np.flatnonzero((whole > least_bias(precision)) & (sizes >= FEWEST) & ~is_refused).tolist():
        stretch = slice(starts[number], starts[number] + sizes[number])
        is_refused[number] = may_be_biased(got[stretch], want[stretch], precision)

    figures = is_refused, largest, relative, whole, worst - starts, got[worst], want[worst]
    for (rows, check, values, _, _), left_over, absolute, ratio, in_all, position, value, wanted in zip(
        entries, *(column.tolist() for column in figures), strict=True
    ):
        if not left_over:
            rows[check] = row = Row()
            row.max_abs_error, row.max_rel_error, row.rel_l2_error = absolute, ratio, in_all
            row.index, row.got, row.want = index_text(position, values.shape), value, wanted
    return [entries[number] for number in np.flatnonzero(np.logical_or.reduceat(suspect, starts)).tolist()]


def _surely_conclusive(expectation: Expectation, check: Check, precision: str) -> float:
    """An error up to this is no sign of an ill-conditioned input, even where it exceeds the value."""
    return limits(precision).eps ** 0.5 * seed_size(expectation.call, check)


def _compared(entries: list[Entry], rules: Rules) -> tuple[np.ndarray, ...]:
    """End to end: got, want and its size, the error, where samples are wanted, and where the general path is."""
    dtype, due = rules
    got = np.concatenate([entry[2] for entry in entries], axis=None, dtype=np.float64)
    want = np.concatenate([expectation.values[output] for _, _, _, expectation, output in entries], axis=None)
    deviation = free = None
    if not due.exact and any(entry[3].samples for entry in entries):
        parts = [one.deviation[output] if one.samples else _ZEROS[: got.size] for _, _, got, one, output in entries]
        deviation = np.concatenate(parts, axis=None)
    if any(entry[3].undefined for entry in entries):
        parts = [one.undefined.get(check, _NONE_FREE[: got.size]) for _, check, got, one, _ in entries]
        free = np.concatenate(parts, axis=None)

    bound = bound_of(np.abs(want), deviation, due.precision, due.exact)
    if due.exact:
        want = rounded(want, dtype).astype(np.float64)
    comparison = compare(got, want, bound, dtype, free)
    want, size, error = comparison.want, np.abs(comparison.want), comparison.error
    outside = comparison.ratio > COMFORTABLE
    refused = outside | (np.isinf(got) & np.isfinite(want))  # an overflow may change what is wanted
    if due.signed_zero:
        refused |= flipped_zeros(got, want)
    suspect = outside & (not due.exact) & could_be_excused(got, want) if outside.any() else outside
    return got, want, size, error, suspect, refused


def _clear_large(got: np.ndarray, expectation: Expectation, check: Check, output: Check, due: Due) -> Row | None:
    if due.exact or (due.signed_zero and not got.all()):
        return None
    shape, got, want = got.shape, got.ravel(), expectation.values[output].ravel()
    worst, largest, relative, largest_lost = 0, 0.0, 0.0, 0.0
    of_errors, of_values = [], []
    for start in range(0, got.size, PIECE):
        piece = slice(start, start + PIECE)
        error, size = np.abs(got[piece] - want[piece]), np.abs(want[piece])
        position = int(error.argmax())
        if not error[position] < np.inf:
            return None
        while (error > COMFORTABLE * expectation.bound_at(output, piece)).any():
            if not expectation.refine():
                return None
        if error[position] > largest:
            worst, largest = start + position, float(error[position])
        if (in_piece := float(np.fmax.reduce(error / size, initial=0.0))) >= 0.5:
            largest_lost = float(error.max(where=error > size / 2, initial=largest_lost))
        relative = max(relative, in_piece)
        of_errors.append(norm(error))
        of_values.append(norm(size))
    whole = float(relative_l2(np.hypot.reduce(of_errors), np.hypot.reduce(of_values)))
    if largest_lost and largest_lost > _surely_conclusive(expectation, check, due.precision):
        return None
    if whole > least_bias(due.precision) and may_be_biased(got, want, due.precision):
        return None
    row = Row(max_abs_error=largest, max_rel_error=relative, rel_l2_error=whole)
    row.index, row.got, row.want = index_text(worst, shape), float(got[worst]), float(want[worst])
    return row
