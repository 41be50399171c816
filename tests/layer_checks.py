"""What the tests of the normalisations, the losses and attention share."""

from harness.cases.load import load_cases
from harness.judge.rows import FAILING
from oracle import assert_matches_mpmath
from planting import bundled_case, edge_cases
from support import case, rows

_FINITE_FAMILIES = ["attributes", "degenerate", "derivatives", "magnitudes", "structure", "tails"]
_CHEAP = 130  # elements, for mpmath


def compared_with_mpmath(op, formula, inputs, **keys):
    """How many values agree, on the edges of a small float64 case."""
    grown = load_cases([case(op, inputs, dtype="float64", edges=_FINITE_FAMILIES, **keys)])
    return sum(assert_matches_mpmath(one, formula) for one in grown)


def written_compared_with_mpmath(op, formula):
    """The same on the small bundled cases that no family made."""
    written = [one for one in edge_cases(op, ["float32"]) if ":" not in one.id and one.size <= _CHEAP]
    return sum(assert_matches_mpmath(one, formula) for one in written)


def failing_checks(target, case_id):
    return {row.check: row.verdict for row in rows(target, bundled_case(case_id)) if row.verdict in FAILING}
