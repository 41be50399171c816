"""The one case and the one target that `repro` and `bisect` work on."""

from harness.cases.case import Case
from harness.common.errors import OpconformError, UsageError
from harness.project.refusals import refuse_too_large
from harness.project.settings import Settings
from harness.project.suite import load_suite

_MOST_LISTED = 12


def one_case(settings: Settings) -> Case:
    """The keyword may also be an id as its file spells it, without the operator, even if it is part of other ids."""
    cases = load_suite(settings.model_copy(update={"shard": None})).selected
    cases = [case for case in cases if case.id.partition("/")[2] in settings.keywords] or cases
    if not cases:
        raise OpconformError("no case was selected: `opconform list` shows their ids")
    if len(cases) > 1:
        listed = [case.id for case in cases[:_MOST_LISTED]] + ["..."] * (len(cases) > _MOST_LISTED)
        raise UsageError("\n  ".join([f"{len(cases):,} cases match: give -k the whole id of one", *listed]))
    refuse_too_large(cases)
    return cases[0]
