"""`--against`: each target's direct difference from one of them."""

from harness.engine.lane import Trial


def add_differences(trial: Trial, against: str) -> None:
    """Fill `Row.against_difference` and `Row.against_note`."""
