import pytest

from support import case, verdicts


@pytest.mark.parametrize(
    ("label", "op", "second"),
    [("torch", "abs", "pass"), ("mxnet", "negative", "pass"), ("paddle", "selu", "unsupported")],
)
def test_a_zero_or_missing_second_derivative_leaves_the_first_standing(label, op, second):
    found = verdicts(label, case(op, {"x": [-1, 2]}, order=2))
    assert (found["grad:x"], found["grad2:x"]) == ("pass", second)
