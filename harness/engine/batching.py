"""Cut a run's cases into the batches that travel to workers."""

from collections.abc import Iterable, Iterator

from harness.cases.case import Case

_FIRST_BATCH = 8  # cases
_BATCH_ELEMENTS = 500_000


def batches(cases: Iterable[Case], most: int) -> Iterator[list[Case]]:
    """They start small and grow, so that a short or slow run shows its progress too."""
    batch: list[Case] = []
    elements = 0
    for number, case in enumerate(cases):
        size = case.size
        if batch and (len(batch) >= min(most, _FIRST_BATCH + number // 3) or elements + size > _BATCH_ELEMENTS):
            yield batch
            batch, elements = [], 0
        batch.append(case)
        elements += size
    if batch:
        yield batch
